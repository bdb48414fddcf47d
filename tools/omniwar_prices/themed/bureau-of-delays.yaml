game: omniwar
price_list: standard-2
cards:
  - {name: Desk Tortoise, ec: 17, type: soldier, count: 4, power_sources: [Earth], health: 22, offense: 5, defense: 3, speed: 1, class: Reptile, subclass: Tortoise, effects: [Taunt, "This can't attack."]}
  - {name: Junior Clerk, ec: 13, type: soldier, count: 4, power_sources: [Air], health: 11, offense: 6, speed: 2, class: Human, subclass: Clerk, effects: ["When this is played, draw a card."]}
  - {name: Queue Warden, ec: 23, type: soldier, count: 3, power_sources: [Force], health: 17, offense: 9, defense: 1, speed: 2, class: Human, subclass: Clerk, effects: ["When this is played, target enemy Soldier can't attack until your next turn."]}
  - {name: Tax Assessor, ec: 23, type: soldier, count: 3, power_sources: [Energy], health: 15, offense: 8, defense: 1, speed: 2, class: Human, subclass: Clerk, effects: ["Your opponent's cards cost 3 more."]}
  - {name: Auditor Heron, ec: 26, type: soldier, count: 3, power_sources: [Air], health: 15, offense: 10, defense: 1, speed: 3, class: Bird, subclass: Heron, effects: ["When this is played, look at your opponent's hand and choose a card. They discard it."]}
  - {name: The Permanent Secretary, ec: 49, type: soldier, count: 2, power_sources: [Force], health: 23, offense: 13, defense: 2, speed: 3, class: Human, subclass: Clerk, effects: [Hexproof, "At the end of your turn, your opponent loses 10 Energy."]}
  - {name: Application Denied, ec: 9, type: event, count: 4, power_sources: [Force], effects: ["Counter target Event."]}
  - {name: Wrong Department, ec: 47, type: event, count: 4, power_sources: [Air], effects: ["Put target enemy Soldier on top of its owner's deck."]}
  - {name: Lost in the Files, ec: 47, type: event, count: 4, power_sources: [Force], effects: ["Exile target enemy Soldier."]}
  - {name: Office Closed, ec: 48, type: event, count: 2, power_sources: [Ice], effects: ["Destroy all Soldiers."]}
  - {name: In Triplicate, ec: 8, type: event, count: 4, power_sources: [Energy], effects: ["Draw three cards."]}
  - {name: Red Tape, ec: 22, type: object, count: 3, power_sources: [Force], health: 12, defense: 1, effects: ["Enemy Soldiers get -1 SPD and -2 OFF."]}
