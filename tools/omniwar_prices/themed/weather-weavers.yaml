game: omniwar
price_list: standard-2
cards:
  - {name: Cinder Wisp, ec: 16, type: soldier, count: 4, power_sources: [Fire], health: 10, offense: 8, speed: 3, class: Elemental, subclass: Wisp, effects: ["When this leaves the field, deal 10 damage to the opponent."]}
  - {name: Dew Wisp, ec: 15, type: soldier, count: 4, power_sources: [Water], health: 14, offense: 6, defense: 1, speed: 2, class: Elemental, subclass: Wisp, effects: ["When this leaves the field, draw a card."]}
  - {name: Breeze Wisp, ec: 14, type: soldier, count: 4, power_sources: [Air], health: 9, offense: 6, speed: 4, class: Elemental, subclass: Wisp, effects: [Flying, "When this leaves the field, gain 10 Energy."]}
  - {name: Rime Wisp, ec: 17, type: soldier, count: 4, power_sources: [Ice], health: 15, offense: 7, defense: 1, speed: 2, class: Elemental, subclass: Wisp, effects: ["When this is played, target enemy Soldier gets -2 SPD until your next turn."]}
  - {name: Sky Weaver, ec: 25, type: soldier, count: 3, power_sources: [Air], health: 17, offense: 9, defense: 1, speed: 3, class: Bird, subclass: Crane, effects: ["When this is played, search your deck for a Wisp."]}
  - {name: Barometer Owl, ec: 27, type: soldier, count: 3, power_sources: [Air], health: 16, offense: 10, defense: 1, speed: 3, class: Bird, subclass: Owl, effects: ["When you play a Fusion Soldier, draw 2 cards."]}
  - {name: Loom of Seasons, ec: 12, type: object, count: 3, power_sources: [Energy], health: 16, defense: 1, effects: ["Trigger: play a Fusion card from your Reserve."]}
  - {name: Fronts Collide, ec: 6, type: event, count: 4, power_sources: [Air], effects: ["Play a Fusion from your Reserve, then draw a card."]}
  - {name: Hailstones, ec: 21, type: event, count: 4, power_sources: [Ice], effects: ["Deal 6 damage to up to 2 enemy Soldiers."]}
  - {name: Water Cycle, ec: 16, type: event, count: 4, power_sources: [Water], effects: ["Put a Wisp with EC 20 or less from your graveyard onto the field."]}
  - {name: Tailwind, ec: 8, type: event, count: 3, power_sources: [Air], effects: ["Your Soldiers get +2 SPD and +2 OFF this turn."]}
  - {name: Steam Colossus, ec: 23, type: soldier, count: 2, zone: reserve, power_sources: [Fire, Water], reserve: fusion, forms: [Cinder Wisp, Dew Wisp], health: 32, offense: 17, defense: 2, speed: 3, class: Elemental, subclass: Giant, effects: ["When this is played, deal 4 damage to all enemy Soldiers."]}
  - {name: Blizzard Roc, ec: 21, type: soldier, count: 2, zone: reserve, power_sources: [Ice, Air], reserve: fusion, forms: [Rime Wisp, Breeze Wisp], health: 26, offense: 16, defense: 1, speed: 5, class: Elemental, subclass: Roc, effects: [Flying, "Enemy Soldiers get -1 SPD."]}
  - {name: Fire Whirl, ec: 24, type: soldier, count: 2, zone: reserve, power_sources: [Fire, Air], reserve: fusion, forms: [Cinder Wisp, Breeze Wisp], health: 22, offense: 17, defense: 1, speed: 5, class: Elemental, subclass: Storm, effects: [Second Attack]}
  - {name: Thunderhead, ec: 15, type: soldier, count: 2, zone: reserve, power_sources: [Energy], reserve: fusion, forms: [any 2 Wisps], health: 26, offense: 15, defense: 1, speed: 4, class: Elemental, subclass: Storm, effects: ["When this dies, return a Wisp from your graveyard to your hand."]}
