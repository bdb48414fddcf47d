game: omniwar
price_list: standard-2
cards:
  - {name: Queue Warden, ec: 18, type: soldier, count: 4, health: 23, offense: 6, defense: 2, speed: 1, power_sources: [earth], class: Reptile, subclass: Tortoise, effects: [Taunt, This can't attack.]}
  - {name: Snail Clerk, ec: 23, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 1, power_sources: [water], class: Mollusca, subclass: Snail, effects: ['When this is played, target enemy Soldier can''t attack or block until your next turn.']}
  - {name: Night Auditor, ec: 25, type: soldier, count: 3, health: 15, offense: 9, defense: 1, speed: 3, power_sources: [air], class: Bird, subclass: Owl, effects: ['When this is played, look at your opponent''s hand and choose a card. They discard it.']}
  - {name: Sloth at Window Nine, ec: 25, type: soldier, count: 3, health: 20, offense: 9, defense: 1, power_sources: [earth], class: Mammal, subclass: Sloth, effects: [Enemy Soldiers get -2 SPD.]}
  - {name: Octopus Archivist, ec: 20, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Mollusca, subclass: Octopus, effects: ['When this enters the field, return an Event from your graveyard to your hand.']}
  - {name: Customs Heron, ec: 30, type: soldier, count: 4, health: 16, offense: 10, defense: 1, speed: 3, power_sources: [air, water], class: Bird, subclass: Heron, effects: ['When this is played, return target enemy Soldier with EC 20 or less to its owner''s hand.']}
  - {name: The Permanent Secretary, ec: 45, type: soldier, count: 3, health: 28, offense: 15, defense: 2, speed: 2, power_sources: [ice, force], class: Mammal, subclass: Walrus, effects: [Your opponent's Soldiers cost 3 more to play.]}
  - {name: Red Tape, ec: 30, type: object, count: 3, health: 12, power_sources: [force], effects: ['When this is played, target enemy Soldier can''t attack as long as this is on the field.']}
  - {name: Application Denied, ec: 12, type: event, count: 3, power_sources: [force], effects: [Counter target Event. Draw a card.]}
  - {name: Lost in the Post, ec: 31, type: event, count: 4, power_sources: [air], effects: [Shuffle target enemy Soldier into its owner's deck.]}
  - {name: Closed for Lunch, ec: 47, type: event, count: 2, power_sources: [ice], effects: [Your opponent skips their next Battle Phase.]}
  - {name: Assets Frozen, ec: 17, type: event, count: 2, power_sources: [ice], effects: [Freeze up to two enemy Soldiers.]}
  - {name: Departmental Restructure, ec: 48, type: event, count: 2, power_sources: [force], effects: [Destroy all Soldiers.]}
