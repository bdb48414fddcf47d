game: omniwar
price_list: standard-2
cards:
  - {name: Busy Earthworm, ec: 17, type: soldier, count: 4, health: 14, offense: 8, defense: 1, speed: 2, power_sources: [earth], class: Mollusca, subclass: Worm, effects: ['When this is played, put the top 3 cards of your deck into your graveyard.']}
  - {name: Volunteer Potato, ec: 16, type: soldier, count: 4, health: 12, offense: 8, speed: 2, power_sources: [earth], class: Plant, subclass: Potato, effects: ['Pay 12 Energy: Return this card from your graveyard to your hand.']}
  - {name: Heap Shambler, ec: 26, type: soldier, count: 4, health: 18, offense: 6, defense: 1, speed: 2, power_sources: [earth], class: Plant, subclass: Moss, effects: [This gets +1 OFF for each Soldier in your graveyard.]}
  - {name: Sexton Beetle, ec: 19, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Arthropod, subclass: Beetle, effects: ['When this is played, return a Soldier from your graveyard to your hand.']}
  - {name: Ripe Puffball, ec: 17, type: soldier, count: 3, health: 12, offense: 7, speed: 2, power_sources: [earth, air], class: Plant, subclass: Mushroom, effects: ['When this dies, deal 4 damage to each enemy Soldier.']}
  - {name: Inkcap Mourner, ec: 26, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [earth, water], class: Plant, subclass: Mushroom, effects: ['Whenever another friendly Soldier dies, put a rot counter on this.', This gets +2 OFF for each rot counter on it.]}
  - {name: Last Year's Pumpkin, ec: 35, type: soldier, count: 3, health: 26, offense: 16, defense: 1, speed: 3, power_sources: [earth, fire], class: Plant, subclass: Pumpkin, effects: ['To summon this, banish 3 cards from your graveyard.', Trample]}
  - {name: Granny Mould, ec: 29, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [earth, energy], class: Plant, subclass: Mushroom, effects: ['When Granny Mould is played, put a Soldier with EC 22 or less from your graveyard onto the field.']}
  - {name: Steaming Bin, ec: 30, type: object, count: 3, health: 18, power_sources: [earth, fire], effects: ['At the start of your turn, mill 2 cards.', 'Once per turn, banish 2 cards from your graveyard to create a 6/6 Sprout token.']}
  - {name: Turn the Heap, ec: 11, type: event, count: 3, power_sources: [earth], effects: ['Mill 4 cards, then return up to two Soldiers from your graveyard to your hand.']}
  - {name: Second Spring, ec: 21, type: event, count: 3, power_sources: [earth, water], effects: [Revive a Soldier with EC 30 or less.]}
  - {name: Everything Rots, ec: 30, type: event, count: 3, power_sources: [earth], effects: [Target enemy Soldier gets -2 Health for each card in your graveyard until end of turn.]}
