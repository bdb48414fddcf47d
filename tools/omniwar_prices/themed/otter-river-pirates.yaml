game: omniwar
price_list: standard-2
cards:
  - {name: Deckhand Pup, ec: 19, type: soldier, count: 4, health: 13, offense: 7, speed: 3, power_sources: [water], class: Mammal, subclass: Otter, effects: [This gets +1 OFF for each other Otter you control.]}
  - {name: Crow's Nest Lookout, ec: 18, type: soldier, count: 4, health: 14, offense: 8, speed: 3, power_sources: [water, air], class: Mammal, subclass: Otter, effects: ['When this is played, look at the top 4 cards of your deck, put an Otter from among them into your hand and the rest on the bottom.']}
  - {name: Bosun Whiskers, ec: 23, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Otter, effects: [Other Otters you control get +2 OFF.]}
  - {name: Clamshell Bruiser, ec: 29, type: soldier, count: 4, health: 21, offense: 9, defense: 2, speed: 1, power_sources: [water, earth], class: Mammal, subclass: Otter, effects: [Taunt]}
  - {name: Ship's Cook, ec: 24, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [water, fire], class: Mammal, subclass: Otter, effects: ['When this enters the field, heal 6 damage from each Otter you control.']}
  - {name: Cutlass Dancer, ec: 29, type: soldier, count: 4, health: 15, offense: 11, speed: 4, power_sources: [water], class: Mammal, subclass: Otter, effects: ['As long as you control at least 3 Otters, this has first strike.']}
  - {name: Pebble Gunner, ec: 22, type: soldier, count: 3, health: 15, offense: 8, defense: 1, speed: 2, power_sources: [water, earth], class: Mammal, subclass: Otter, effects: ['When this is played, deal 2 damage to target enemy Soldier for each Otter you control.']}
  - {name: Captain Marigold, ec: 34, type: soldier, count: 2, health: 22, offense: 12, defense: 1, speed: 3, power_sources: [water, force], class: Mammal, subclass: Otter, effects: [Your other Otters get +2 OFF and +1 DEF., 'Whenever another Otter you control dies, draw a card.']}
  - {name: The Soggy Biscuit, ec: 13, type: object, count: 3, health: 22, power_sources: [water], effects: [Your Otters cost 3 less to play., Your Otters have +1 SPD.]}
  - {name: Hold Paws, ec: 11, type: event, count: 3, power_sources: [water], effects: [Your Otter Soldiers get +4 DEF until your next turn.]}
  - {name: Boarding Party, ec: 7, type: event, count: 3, power_sources: [water, force], effects: [All your Otters get +4 OFF and gain piercing until end of turn.]}
  - {name: Walk the Plank, ec: 27, type: event, count: 3, power_sources: [water], effects: ['If you control an Otter, return target enemy Soldier to its owner''s hand.']}
