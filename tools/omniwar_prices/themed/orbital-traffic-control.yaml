game: omniwar
price_list: standard-2
cards:
  - {name: Docking Inspector, ec: 24, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 3, power_sources: [energy], class: Mollusca, subclass: Squid, effects: ['When this enters the field, target enemy Soldier can''t attack until your next turn.']}
  - {name: Tow Truck Nautilus, ec: 30, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [force], class: Mollusca, subclass: Nautilus, effects: ['When this is played, return an enemy Soldier that costs 20 or less to its owner''s hand.']}
  - {name: Asteroid Bollard, ec: 26, type: soldier, count: 4, health: 26, offense: 6, defense: 3, power_sources: [earth], class: Mollusca, subclass: Snail, effects: [Taunt, This can't attack.]}
  - {name: Customs Officer Glorp, ec: 21, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 2, power_sources: [energy], class: Mollusca, subclass: Slug, effects: [Your opponent's Events cost 3 more.]}
  - {name: Radar Owl, ec: 25, type: soldier, count: 4, health: 15, offense: 10, speed: 4, power_sources: [air], class: Bird, subclass: Owl, effects: [Reach, 'When this is played, look at your opponent''s hand and draw a card.']}
  - {name: Comet Warden, ec: 28, type: soldier, count: 4, health: 17, offense: 10, defense: 1, speed: 3, power_sources: [ice], class: Bird, subclass: Penguin, effects: ['Whenever an enemy Soldier attacks you, it gets -2 OFF this turn.']}
  - {name: The Harbourmoon Whale, ec: 36, type: soldier, count: 3, health: 26, offense: 14, defense: 2, speed: 2, power_sources: [ice], class: Mammal, subclass: Whale, effects: ['When this is played, all enemy Soldiers lose 3 SPD until your next turn.']}
  - {name: Red Light Satellite, ec: 30, type: object, count: 2, health: 14, power_sources: [energy], effects: ['Once per turn, pay 5 Energy: an enemy Soldier of your choice can''t attack or block this turn.']}
  - {name: Clearance Denied, ec: 8, type: event, count: 3, power_sources: [energy], effects: ['When your opponent plays an Event, counter it.']}
  - {name: Wrong Turn at the Black Hole, ec: 31, type: event, count: 4, power_sources: [force], effects: [Exile target enemy Soldier with EC 30 or less.]}
  - {name: Holding Pattern, ec: 26, type: event, count: 3, power_sources: [air], effects: ['Banish an enemy Soldier for 3 turns, then draw a card.']}
  - {name: Scheduled Meteor Shower, ec: 31, type: event, count: 3, power_sources: [fire], effects: [Deal 7 damage to each Soldier your opponent controls.]}
