game: omniwar
price_list: standard-2
cards:
  - {name: Greenfly Mother, ec: 25, type: soldier, count: 4, health: 12, offense: 6, speed: 2, power_sources: [earth], class: Arthropod, subclass: Aphid, effects: ['When this comes into play, make two 3/3 Aphid tokens.']}
  - {name: Aphid Herder, ec: 25, type: soldier, count: 4, health: 16, offense: 8, defense: 1, speed: 2, power_sources: [earth], class: Arthropod, subclass: Ant, effects: [Your tokens get +2 OFF.]}
  - {name: Dandelion Clock, ec: 21, type: soldier, count: 4, health: 10, offense: 6, speed: 1, power_sources: [air], class: Plant, subclass: Dandelion, effects: ['When this dies, create three 2/2 Seed tokens with Flying.']}
  - {name: Runaway Mint, ec: 25, type: soldier, count: 3, health: 17, offense: 7, defense: 1, speed: 1, power_sources: [earth], class: Plant, subclass: Mint, effects: ['At the end of your turn, create a 4/4 Sprig token.']}
  - {name: Cabbage White, ec: 22, type: soldier, count: 4, health: 12, offense: 8, speed: 4, power_sources: [air], class: Arthropod, subclass: Butterfly, effects: [Flying, 'Whenever this deals damage to the opponent, create a 4/3 Caterpillar token.']}
  - {name: Woodlouse Pile, ec: 17, type: soldier, count: 4, health: 16, offense: 5, defense: 2, speed: 1, power_sources: [earth], class: Arthropod, subclass: Woodlouse, effects: [Gets +1 OFF for every other Soldier on your side of the field.]}
  - {name: Queen of the Rosebed, ec: 32, type: soldier, count: 2, health: 22, offense: 11, defense: 1, speed: 2, power_sources: [earth], class: Arthropod, subclass: Aphid, effects: ['When you play this, create two 3/3 Aphid tokens.', Other Arthropods you control have +1 OFF and +1 SPD.]}
  - {name: Peckish Mantis, ec: 27, type: soldier, count: 3, health: 17, offense: 11, speed: 4, power_sources: [air], class: Arthropod, subclass: Mantis, effects: ['Sacrifice a token: this gets +6 OFF until end of turn.']}
  - {name: Earwig Lookout, ec: 21, type: soldier, count: 3, health: 14, offense: 8, defense: 1, speed: 3, power_sources: [earth], class: Arthropod, subclass: Earwig, effects: ['When this is played, if you control three or more other Soldiers, draw two cards.']}
  - {name: Bug Hotel, ec: 10, type: object, count: 3, health: 16, power_sources: [earth], effects: ['At the start of each of your turns, put a 5/5 Beetle token onto the field.']}
  - {name: Lift the Flowerpot, ec: 29, type: event, count: 3, power_sources: [earth], effects: [Create four 3/3 Aphid tokens.]}
  - {name: Lunchtime, ec: 10, type: event, count: 3, power_sources: [earth], effects: [Deal 3 damage to target enemy Soldier for each Soldier you control.]}
