game: omniwar
price_list: standard-2
cards:
  - {name: Tomb Jackal, ec: 23, type: soldier, count: 4, power_sources: [earth], health: 16, offense: 10, defense: 1, speed: 3, class: Mammal, subclass: Jackal, effects: ['When this is summoned, send the top 3 cards of your deck to the graveyard.']}
  - {name: Linen-Wrapped Levy, ec: 37, type: soldier, count: 4, power_sources: [earth], health: 14, offense: 9, speed: 2, class: Mammal, subclass: Mummy, effects: ['While this card is in your graveyard, you can pay 15 Energy and banish 2 other cards from your graveyard to Special Summon it.']}
  - {name: Ibis Embalmer, ec: 20, type: soldier, count: 4, power_sources: [air], health: 15, offense: 9, defense: 1, speed: 2, class: Bird, subclass: Ibis, effects: ['When this card is summoned, add 1 Mummy from your graveyard to your hand.']}
  - {name: Ossuary Sphinx, ec: 27, type: soldier, count: 3, power_sources: [earth], health: 20, offense: 7, defense: 1, speed: 2, class: Mammal, subclass: Sphinx, effects: [Gains 1 ATK for every Soldier in your graveyard.]}
  - {name: Salt-Cured Vizier, ec: 20, type: soldier, count: 3, power_sources: [earth], health: 17, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Mummy, effects: ['When this dies, the Soldier that destroyed it gets Poison 4.']}
  - {name: Canopic Bearer, ec: 19, type: soldier, count: 4, power_sources: [water], health: 15, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Mummy, effects: ['When this card is sent to the graveyard, draw a card.']}
  - {name: Carrion Augur, ec: 23, type: soldier, count: 3, power_sources: [air], health: 15, offense: 9, speed: 3, class: Bird, subclass: Vulture, effects: [Flying, 'Once per turn, banish a Soldier from your graveyard: gain 20 life.']}
  - {name: Pharaoh Who Would Not Lie Down, ec: 42, type: soldier, count: 2, power_sources: [earth, fire], health: 20, offense: 11, defense: 1, speed: 2, class: Mammal, subclass: Mummy, effects: ['When this is summoned, revive a Mummy that costs 20 or less.']}
  - {name: Sunken Colossus, ec: 30, type: soldier, count: 2, power_sources: [earth], health: 28, offense: 16, defense: 2, speed: 1, class: Reptile, subclass: Crocodile, effects: [This card cannot be summoned unless you have at least 5 Soldiers in your graveyard.]}
  - {name: Opening of the Mouth, ec: 24, type: event, count: 4, power_sources: [energy], effects: [Return target Soldier with EC 30 or less from your graveyard to the battlefield.]}
  - {name: Weighing of Hearts, ec: 24, type: event, count: 4, power_sources: [force], effects: [Deal damage to target enemy Soldier equal to twice the number of Soldiers in your graveyard.]}
  - {name: Half-Buried Pyramid, ec: 14, type: object, count: 3, power_sources: [earth], health: 18, effects: ['Once per turn, when one of your Mummies is destroyed, create a 5/5 Shabti token.']}
