game: omniwar
price_list: standard-2
cards:
  - {name: Jackal Embalmer, ec: 19, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Jackal, effects: ['When this is played, put the top three cards of your deck into your graveyard.']}
  - {name: Linen-Wrapped Cat, ec: 19, type: soldier, count: 4, health: 12, offense: 8, speed: 3, power_sources: [earth], class: Mammal, subclass: Cat, effects: ['When this dies, create a 6/6 Shabti token.']}
  - {name: Ibis Scribe, ec: 22, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 2, power_sources: [air], class: Bird, subclass: Ibis, effects: ['When this is played, draw two cards, then discard a card.']}
  - {name: Heart Scarab, ec: 11, type: soldier, count: 4, health: 9, offense: 6, defense: 1, speed: 2, power_sources: [fire], class: Arthropod, subclass: Beetle, effects: ['Banish this from your graveyard: a friendly Soldier gets +4 OFF this turn.']}
  - {name: Mourning Kite, ec: 22, type: soldier, count: 4, health: 15, offense: 9, speed: 3, power_sources: [air], class: Bird, subclass: Kite, effects: ['When this is played, return a Soldier card from your graveyard to your hand.']}
  - {name: Ferryman Who Looks Behind, ec: 35, type: soldier, count: 3, health: 18, offense: 10, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Baboon, effects: ['When this enters, revive a Soldier with EC 15 or less from your graveyard.']}
  - {name: Devourer of Hearts, ec: 29, type: soldier, count: 3, health: 21, offense: 8, defense: 1, speed: 2, power_sources: [water, earth], class: Reptile, subclass: Crocodile, effects: [This has +1 OFF for each Soldier in your graveyard.]}
  - {name: Wandering Ba, ec: 39, type: soldier, count: 3, health: 11, offense: 8, speed: 3, power_sources: [air], class: Bird, subclass: Falcon, effects: [Flying, 'Pay 15 Energy: return this from your graveyard to the field.']}
  - {name: Green King of the Reeds, ec: 27, type: soldier, count: 2, health: 24, offense: 13, defense: 1, speed: 2, power_sources: [earth], class: Plant, subclass: Reed, effects: ['To summon this, banish three cards from your graveyard.', 'Each time another friendly Soldier is destroyed: heal 5 damage from this.']}
  - {name: Opening of the Mouth, ec: 24, type: event, count: 4, power_sources: [energy], effects: [Bring back a Soldier costing 30 or less from your graveyard to the field.]}
  - {name: Weighed Against a Feather, ec: 34, type: event, count: 3, power_sources: [force], effects: ['If you have five or more cards in your graveyard, destroy target enemy Soldier.']}
  - {name: Canopic Jars, ec: 7, type: object, count: 2, health: 15, defense: 1, power_sources: [earth], effects: ['Whenever one of your Soldiers dies, draw a card.']}
