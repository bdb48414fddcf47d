game: omniwar
price_list: standard-2
cards:
  - {name: Bouncing Kid, type: soldier, count: 4, health: 12, offense: 7, speed: 3, power_sources: [earth], class: Mammal, subclass: Goat, effects: [This gets +1 OFF for each other Goat you control.]}
  - {name: Nanny Buttercup, type: soldier, count: 4, health: 18, offense: 8, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Goat, effects: [Other Goats you control get +3 Health.]}
  - {name: General Billy, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [force], class: Mammal, subclass: Goat, effects: [Your other Goats get +3 OFF.]}
  - {name: Gate Picker, type: soldier, count: 4, health: 16, offense: 9, speed: 3, power_sources: [earth], class: Mammal, subclass: Goat, effects: ['When this enters the field, search your deck for a Goat.']}
  - {name: Laundry Muncher, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Goat, effects: ['When this is played, destroy target enemy Object.']}
  - {name: Fainting Fergus, type: soldier, count: 3, health: 16, offense: 9, speed: 1, power_sources: [earth], class: Mammal, subclass: Goat, effects: [Taunt, Last Stand]}
  - {name: Barn Roof Lookout, type: soldier, count: 3, health: 16, offense: 10, speed: 3, power_sources: [air], class: Mammal, subclass: Goat, effects: [Reach, 'Whenever you play another Goat, this gets +3 OFF this turn.']}
  - {name: Screaming Doris, type: soldier, count: 3, health: 16, offense: 10, speed: 3, power_sources: [air], class: Mammal, subclass: Goat, effects: ['When this attacks, target enemy Soldier gets -4 OFF until end of turn.']}
  - {name: Biggest Gruff, type: soldier, count: 2, health: 24, offense: 14, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Goat, effects: [Trample, This costs 2 less for each Goat you control.]}
  - {name: Headbutt, type: event, count: 4, power_sources: [force], effects: [Deal 5 damage to target enemy Soldier for each Goat you control.]}
  - {name: Over the Fence, type: event, count: 3, power_sources: [air], effects: [Your Goats get +4 OFF and +2 SPD this turn.]}
  - {name: Salt Lick, type: object, count: 3, health: 15, power_sources: [earth], effects: [Goats you control get +1 DEF., 'At the end of your turn, heal 4 damage from target friendly Goat.']}
