game: omniwar
price_list: standard-2
cards:
  - {name: Lab Lion, ec: 25, type: soldier, count: 4, power_sources: [Fire], health: 16, offense: 10, defense: 1, speed: 3, class: Mammal, subclass: Lion, effects: ["When this attacks, it gets +2 OFF."]}
  - {name: Lab Eagle, ec: 19, type: soldier, count: 4, power_sources: [Air], health: 12, offense: 8, speed: 4, class: Bird, subclass: Eagle, effects: [Flying]}
  - {name: Lab Goat, ec: 18, type: soldier, count: 4, power_sources: [Earth], health: 15, offense: 7, defense: 1, speed: 2, class: Mammal, subclass: Goat, effects: ["When this is played, draw a card."]}
  - {name: Lab Viper, ec: 29, type: soldier, count: 4, power_sources: [Water], health: 9, offense: 4, speed: 3, class: Reptile, subclass: Snake, effects: [Deathtouch]}
  - {name: Doctor Stitchwell, ec: 19, type: soldier, count: 3, power_sources: [Energy], health: 14, offense: 6, defense: 1, speed: 2, class: Mammal, subclass: Scientist, effects: ["Once per turn, you can play a Fusion from your Reserve."]}
  - {name: Splice, ec: 3, type: event, count: 4, power_sources: [Energy], effects: ["Fusion summon a Soldier from your Reserve."]}
  - {name: Growth Vat, ec: 25, type: object, count: 3, power_sources: [Water], health: 14, defense: 1, effects: ["Your Fusion Soldiers get +3 OFF and +5 Health."]}
  - {name: Order Specimens, ec: 3, type: event, count: 4, power_sources: [Force], effects: ["Search your deck for a Soldier with EC 25 or less."]}
  - {name: Spare Parts, ec: 6, type: event, count: 3, power_sources: [Earth], effects: ["Return up to two Soldiers from your graveyard to your hand."]}
  - {name: Acid Spill, ec: 20, type: event, count: 4, power_sources: [Water], effects: ["Deal 10 damage to target enemy Soldier. It loses 2 DEF permanently."]}
  - {name: Sedative Dart, ec: 9, type: event, count: 3, power_sources: [Ice], effects: ["Target enemy Soldier can't attack or block until the end of their next turn."]}
  - {name: Gryphon Mark II, ec: 41, type: soldier, count: 2, zone: reserve, power_sources: [Fire, Air], reserve: fusion, forms: [Lab Lion, Lab Eagle], health: 29, offense: 18, defense: 2, speed: 5, class: Bird, subclass: Gryphon, effects: ["Flying, First Strike"]}
  - {name: Feathered Basilisk, ec: 33, type: soldier, count: 2, zone: reserve, power_sources: [Air, Water], reserve: fusion, forms: [Lab Eagle, Lab Viper], health: 23, offense: 10, defense: 2, speed: 4, class: Reptile, subclass: Basilisk, effects: ["Flying, Deathtouch", "When this is played, draw 2 cards."]}
  - {name: Perfect Chimera, ec: 37, type: soldier, zone: reserve, power_sources: [Fire, Earth, Water], reserve: fusion, forms: [Lab Lion, Lab Goat, Lab Viper], health: 40, offense: 24, defense: 3, speed: 4, class: Mammal, subclass: Chimera, effects: [Trample, "When this is played, destroy target enemy Soldier."]}
  - {name: Happy Accident, ec: 16, type: soldier, count: 2, zone: reserve, power_sources: [Earth], reserve: fusion, forms: [any 2 Mammals], health: 28, offense: 16, defense: 2, speed: 3, class: Mammal, subclass: Chimera, effects: [Regenerate 5]}
