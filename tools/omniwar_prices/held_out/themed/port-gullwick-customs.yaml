game: omniwar
price_list: standard-2
cards:
  - {name: Tollgate Crab, type: soldier, count: 4, health: 22, offense: 6, defense: 3, speed: 1, power_sources: [water], class: Arthropod, subclass: Crab, effects: [Taunt]}
  - {name: Customs Cormorant, type: soldier, count: 4, health: 15, offense: 8, speed: 2, power_sources: [water, air], class: Bird, subclass: Cormorant, effects: ['When this enters the field, return target enemy Soldier with EC 25 or less to its owner''s hand.']}
  - {name: Ledger Octopus, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Mollusca, subclass: Octopus, effects: ['When this enters the field, draw a card.']}
  - {name: Mooring Hand, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Otter, effects: ['When this enters the field, target enemy Soldier can''t attack until your next turn.']}
  - {name: Harbourmaster Walrus, type: soldier, count: 3, health: 22, offense: 9, defense: 1, speed: 1, power_sources: [water, ice], class: Mammal, subclass: Walrus, effects: [Soldiers your opponents play cost 2 more.]}
  - {name: Fogbell Heron, type: soldier, count: 3, health: 17, offense: 8, defense: 1, speed: 2, power_sources: [air], class: Bird, subclass: Heron, effects: [Enemy Soldiers get -2 ATK.]}
  - {name: The Thing Under the Pier, type: soldier, count: 3, health: 28, offense: 15, defense: 2, speed: 2, power_sources: [water], class: Fish, subclass: Eel, effects: [Hexproof]}
  - {name: Papers Not in Order, type: event, count: 3, power_sources: [force], effects: [Counter target Event. Draw a card.]}
  - {name: Scuttle Her, type: event, count: 4, power_sources: [water], effects: [Destroy target enemy Soldier.]}
  - {name: Quarantine Flag, type: event, count: 3, power_sources: [force], effects: [Exile target enemy Soldier for 4 turns.]}
  - {name: Spring Tide, type: event, count: 2, power_sources: [water], effects: [Deal 9 damage to each non-Water Soldier.]}
  - {name: Gullwick Light, type: object, count: 3, health: 22, defense: 2, power_sources: [energy], effects: ['Once per turn, when an enemy Soldier attacks, deal 5 damage to it.']}
