game: omniwar
price_list: standard-2
cards:
  - {name: Peeper, ec: 12, type: soldier, count: 4, power_sources: [Water], health: 9, offense: 6, speed: 3, class: Amphibian, subclass: Frog, effects: ["When this dies, draw a card."]}
  - {name: Dart Frog, ec: 17, type: soldier, count: 4, power_sources: [Water], health: 10, offense: 5, speed: 4, class: Amphibian, subclass: Frog, effects: ["When this deals damage to a Soldier, that Soldier gets Poison 3."]}
  - {name: Lilypad Lancer, ec: 24, type: soldier, count: 4, power_sources: [Water], health: 15, offense: 11, defense: 1, speed: 3, class: Amphibian, subclass: Frog, effects: [Reach]}
  - {name: Bullfrog Baritone, ec: 22, type: soldier, count: 3, power_sources: [Water], health: 17, offense: 8, defense: 1, speed: 2, class: Amphibian, subclass: Frog, effects: ["Your other Amphibians get +2 OFF and +2 Health."]}
  - {name: Warty Bouncer, ec: 27, type: soldier, count: 4, power_sources: [Earth], health: 22, offense: 7, defense: 2, speed: 1, class: Amphibian, subclass: Toad, effects: [Taunt]}
  - {name: Newt Apothecary, ec: 20, type: soldier, count: 3, power_sources: [Water], health: 14, offense: 7, defense: 1, speed: 2, class: Amphibian, subclass: Newt, effects: ["Once per turn, heal 4 damage from target Amphibian."]}
  - {name: Smiling Axolotl, ec: 25, type: soldier, count: 3, power_sources: [Water], health: 17, offense: 10, defense: 1, speed: 3, class: Amphibian, subclass: Axolotl, effects: [Regenerate 4]}
  - {name: The Marsh Maestro, ec: 35, type: soldier, count: 2, power_sources: [Water, Air], health: 24, offense: 13, defense: 1, speed: 3, class: Amphibian, subclass: Toad, effects: ["When this is played, draw a card for each other Frog you control."]}
  - {name: Sticky Tongue, ec: 33, type: event, count: 4, power_sources: [Water], effects: ["Destroy target enemy Soldier with Health 15 or less."]}
  - {name: Rain of Frogs, ec: 27, type: event, count: 3, power_sources: [Water, Air], effects: ["Create three Frog tokens with 5 Health, 4 OFF and 2 SPD."]}
  - {name: Leapfrog, ec: 5, type: event, count: 3, power_sources: [Air], effects: ["Target Frog you control gets +5 OFF and can't be blocked this turn."]}
  - {name: Spawning Pool, ec: 3, type: object, count: 3, power_sources: [Water], health: 12, effects: ["Whenever an Amphibian you control dies, gain 6 Energy."]}
