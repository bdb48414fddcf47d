game: omniwar
price_list: standard-2
cards:
  - {name: Paddy Peeper, ec: 16, type: soldier, count: 4, health: 8, offense: 5, speed: 2, power_sources: [water], class: Amphibian, subclass: Frog, effects: ['When this arrives, make a 4/4 Froglet token.']}
  - {name: Mother of Ten Thousand, ec: 26, type: soldier, count: 3, health: 18, offense: 6, defense: 1, speed: 1, power_sources: [water], class: Amphibian, subclass: Frog, effects: ['At the end of your turn, create a 4/4 Froglet token.']}
  - {name: Bronze Drum Caller, ec: 24, type: soldier, count: 4, health: 15, offense: 8, defense: 1, speed: 2, power_sources: [force], class: Amphibian, subclass: Frog, effects: [Your tokens get +2 OFF.]}
  - {name: Floating Market Hawker, ec: 21, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Amphibian, subclass: Frog, effects: ['Whenever another Soldier enters the field under your control, gain 4 Energy.']}
  - {name: Lotus Pond Nurse, ec: 19, type: soldier, count: 4, health: 14, offense: 8, speed: 2, power_sources: [water], class: Amphibian, subclass: Newt, effects: ['When this dies, create two 4/4 Froglet tokens.']}
  - {name: Chorus Leader, ec: 21, type: soldier, count: 4, health: 16, offense: 6, defense: 1, speed: 3, power_sources: [air], class: Amphibian, subclass: Frog, effects: [Gets +1 OFF for every other Soldier you control.]}
  - {name: Mudbank Slinger, ec: 23, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Amphibian, subclass: Toad, effects: ['Sacrifice a token: deal 7 damage to an enemy Soldier.']}
  - {name: Toad Who Sued Heaven, ec: 35, type: soldier, count: 2, health: 23, offense: 12, defense: 1, speed: 2, power_sources: [earth, water], class: Amphibian, subclass: Toad, effects: ['When Toad Who Sued Heaven is played, create three 4/4 Froglet tokens.']}
  - {name: Canopy Glider, ec: 17, type: soldier, count: 3, health: 12, offense: 8, speed: 3, power_sources: [air], class: Amphibian, subclass: Frog, effects: [Flying]}
  - {name: First Rain, ec: 31, type: event, count: 4, power_sources: [water], effects: [Create four 4/4 Froglet tokens.]}
  - {name: The River Runs Backward, ec: 8, type: event, count: 3, power_sources: [water], effects: [All your Soldiers get +4 OFF and +1 SPD until end of turn.]}
  - {name: Flooded Terrace, ec: 9, type: object, count: 2, health: 16, defense: 1, power_sources: [water, earth], effects: ['At the start of each of your turns, create a 4/4 Froglet token.']}
