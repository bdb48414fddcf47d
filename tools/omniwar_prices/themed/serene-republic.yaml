game: omniwar
price_list: standard-2
cards:
  - {name: Customs House Lion, ec: 26, type: soldier, count: 4, health: 19, offense: 7, defense: 1, speed: 1, power_sources: [earth], class: Mammal, subclass: Lion, effects: ['Taunt, Reach']}
  - {name: Fogbound Gondolier, ec: 22, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Otter, effects: ['When this is played, target enemy Soldier can''t attack until your next turn.']}
  - {name: Masked Informer, ec: 25, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 3, power_sources: [air], class: Mammal, subclass: Cat, effects: ['When this enters, look at your opponent''s hand and choose a card. They discard it.']}
  - {name: Murano Glassblower, ec: 26, type: soldier, count: 3, health: 15, offense: 8, defense: 1, speed: 2, power_sources: [fire], class: Amphibian, subclass: Salamander, effects: ['When this is played, give another friendly Soldier Shield.']}
  - {name: Quarantine Doctor, ec: 22, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Bird, subclass: Crow, effects: ['When this is played, silence an enemy Soldier permanently.']}
  - {name: Arsenal Bombardier, ec: 24, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Badger, effects: ['Once per turn, pay 5 Energy: deal 5 damage to an attacking Soldier.']}
  - {name: Winged Lion of the Lagoon, ec: 37, type: soldier, count: 3, health: 25, offense: 14, defense: 2, speed: 3, power_sources: [air, force], class: Mammal, subclass: Lion, effects: [Flying, 'When this destroys a Soldier, draw a card.']}
  - {name: Bridge of Sighs, ec: 27, type: event, count: 3, power_sources: [force], effects: [Exile an enemy Soldier that costs 25 or less.]}
  - {name: Acqua Alta, ec: 37, type: event, count: 2, power_sources: [water], effects: [Deal 10 damage to all non-Water Soldiers.]}
  - {name: Veto of the Ten, ec: 12, type: event, count: 3, power_sources: [force], effects: [Counter target Event. Draw a card.]}
  - {name: Lost in the Alleys, ec: 37, type: event, count: 3, power_sources: [air], effects: [Put target enemy Soldier on top of its owner's deck.]}
  - {name: Harbour Chain, ec: 18, type: object, count: 3, health: 20, defense: 2, power_sources: [earth], effects: [Enemy Soldiers have 2 less OFF.]}
