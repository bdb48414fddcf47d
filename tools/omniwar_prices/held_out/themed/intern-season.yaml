game: omniwar
price_list: standard-2
cards:
  - {name: Keen Graduate, type: soldier, count: 4, health: 11, offense: 7, speed: 2, power_sources: [energy], class: Mammal, subclass: Human, effects: ['When this is played, create a 5/5 Intern token.']}
  - {name: Campus Recruiter, type: soldier, count: 4, health: 13, offense: 6, speed: 2, power_sources: [energy], class: Mammal, subclass: Human, effects: ['When this is played, create two 5/5 Intern tokens.']}
  - {name: Hiring Manager, type: soldier, count: 3, health: 18, offense: 6, defense: 1, speed: 1, power_sources: [force], class: Mammal, subclass: Human, effects: ['At the start of your turn, create a 5/5 Intern token.']}
  - {name: Peppy Team Lead, type: soldier, count: 4, health: 16, offense: 8, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Human, effects: [Your tokens get +3 OFF.]}
  - {name: Credit Taker, type: soldier, count: 3, health: 17, offense: 6, defense: 1, speed: 3, power_sources: [force], class: Reptile, subclass: Snake, effects: [This gets +2 OFF for each other Soldier you control.]}
  - {name: Coffee Runner, type: soldier, count: 4, health: 13, offense: 8, speed: 4, power_sources: [water], class: Mammal, subclass: Human, effects: ['When this attacks, your other Soldiers get +2 SPD this turn.']}
  - {name: Overworked Temp, type: soldier, count: 4, health: 13, offense: 9, speed: 2, power_sources: [energy], class: Mammal, subclass: Human, effects: ['When this dies, create two 4/4 Replacement tokens.']}
  - {name: Blame Shifter, type: soldier, count: 2, health: 17, offense: 9, speed: 2, power_sources: [ice], class: Mammal, subclass: Weasel, effects: ['Sacrifice another Soldier: deal 10 damage to target enemy Soldier.']}
  - {name: Careers Fair, type: event, count: 4, power_sources: [energy], effects: [Create four 5/5 Intern tokens.]}
  - {name: Free Pizza, type: event, count: 3, power_sources: [fire], effects: [All your Soldiers get +5 OFF until end of turn.]}
  - {name: Reply All, type: event, count: 3, power_sources: [air], effects: [Deal damage to target enemy Soldier equal to 3 times the number of Soldiers you control.]}
  - {name: Beanbag Corner, type: object, count: 2, health: 16, power_sources: [earth], effects: [Your tokens get +4 Health.]}
