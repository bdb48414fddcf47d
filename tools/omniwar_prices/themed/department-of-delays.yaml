game: omniwar
price_list: standard-2
cards:
  - {name: Front Desk Clerk, ec: 18, type: soldier, count: 4, health: 22, offense: 7, defense: 2, speed: 1, power_sources: [ice], class: Mammal, subclass: Clerk, effects: [Taunt, This can't attack.]}
  - {name: Queue Marshal, ec: 25, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [ice], class: Mammal, subclass: Clerk, effects: ['When this enters the field, target enemy Soldier can''t attack or block until your next turn.']}
  - {name: Tax Auditor, ec: 25, type: soldier, count: 3, health: 17, offense: 8, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Inspector, effects: [Soldiers your opponent plays cost 3 more.]}
  - {name: Records Archivist, ec: 20, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Clerk, effects: ['When this enters the field, return an Event from your graveyard to your hand.']}
  - {name: Parking Warden, ec: 26, type: soldier, count: 4, health: 14, offense: 8, defense: 1, speed: 2, power_sources: [force], class: Mammal, subclass: Inspector, effects: ['When this is summoned, return target enemy Soldier with cost 20 or less to its owner''s hand.']}
  - {name: Customs Officer, ec: 37, type: soldier, count: 3, health: 14, offense: 7, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Inspector, effects: ['When this enters the field, exile target enemy Soldier until this leaves the field.']}
  - {name: The Permanent Secretary, ec: 35, type: soldier, count: 2, health: 26, offense: 13, defense: 2, speed: 2, power_sources: [ice], class: Mammal, subclass: Clerk, effects: [Hexproof, 'Whenever you play an Event, draw a card.']}
  - {name: Hold Music, ec: 21, type: object, count: 2, health: 16, defense: 1, power_sources: [air], effects: [Enemy Soldiers lose 2 SPD and 1 ATK.]}
  - {name: Application Denied, ec: 12, type: event, count: 3, power_sources: [ice], effects: [Counter target Event. Draw a card.]}
  - {name: Wrong Window, ec: 31, type: event, count: 4, power_sources: [water], effects: [Put target enemy Soldier on top of its owner's deck.]}
  - {name: Permit Revoked, ec: 30, type: event, count: 4, power_sources: [force], effects: [Destroy target attacking Soldier.]}
  - {name: Closed for Lunch, ec: 47, type: event, count: 2, power_sources: [ice], effects: [Your opponent skips their next Battle Phase.]}
  - {name: Departmental Restructure, ec: 48, type: event, count: 2, power_sources: [force], effects: [Destroy all Soldiers.]}
