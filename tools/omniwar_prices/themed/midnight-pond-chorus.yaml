game: omniwar
price_list: standard-2
cards:
  - {name: Spring Peeper, ec: 17, type: soldier, count: 4, health: 9, offense: 6, speed: 3, power_sources: [water], class: Amphibian, subclass: Frog, effects: ['When this is played, create a 4/4 Tadpole token.']}
  - {name: Spawn Mother, ec: 30, type: soldier, count: 4, health: 16, offense: 6, defense: 1, speed: 1, power_sources: [water], class: Amphibian, subclass: Frog, effects: ['At the end of your turn, create a 4/4 Tadpole token.']}
  - {name: Surinam Nanny, ec: 24, type: soldier, count: 4, health: 15, offense: 8, speed: 2, power_sources: [water, earth], class: Amphibian, subclass: Toad, effects: ['When this dies, create three 4/4 Tadpole tokens.']}
  - {name: Bullfrog Baritone, ec: 27, type: soldier, count: 4, health: 17, offense: 8, defense: 1, speed: 2, power_sources: [water, force], class: Amphibian, subclass: Frog, effects: [Tokens you control get +2 OFF.]}
  - {name: Reed Hopper, ec: 19, type: soldier, count: 4, health: 15, offense: 6, speed: 3, power_sources: [water, air], class: Amphibian, subclass: Frog, effects: ['Whenever this attacks, it gets +1 OFF for each other attacking Soldier.']}
  - {name: Dart Soprano, ec: 20, type: soldier, count: 3, health: 13, offense: 7, speed: 4, power_sources: [water], class: Amphibian, subclass: Frog, effects: ['Sacrifice a token: Give target enemy Soldier poison 3.']}
  - {name: Newt Usher, ec: 18, type: soldier, count: 3, health: 15, offense: 8, defense: 1, speed: 2, power_sources: [water], class: Amphibian, subclass: Newt, effects: ['Whenever a token enters the field under your control, gain 5 Energy.']}
  - {name: Maestro Croakington, ec: 34, type: soldier, count: 2, health: 20, offense: 10, defense: 1, speed: 2, power_sources: [water, force], class: Amphibian, subclass: Toad, effects: ['When this is played, create two 4/4 Tadpole tokens.', Your other Soldiers get +1 OFF and +1 SPD.]}
  - {name: Lily Pad Nursery, ec: 8, type: object, count: 3, health: 16, power_sources: [water, earth], effects: ['At the start of your turn, create a 4/4 Tadpole token.']}
  - {name: Rain of Frogs, ec: 32, type: event, count: 4, power_sources: [water, air], effects: [Create four 4/4 Tadpole tokens.]}
  - {name: Crescendo, ec: 6, type: event, count: 3, power_sources: [force], effects: [Soldiers you control get +4 OFF this turn.]}
  - {name: Deafening Racket, ec: 14, type: event, count: 2, power_sources: [force], effects: [Deal damage to target enemy Soldier equal to 4 times the number of Soldiers you control.]}
