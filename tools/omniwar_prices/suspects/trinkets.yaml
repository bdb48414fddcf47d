# Cards so small that the allowance pays for them.
game: omniwar
price_list: standard-2
cards:
  - {name: Knight, ec: 27, type: soldier, count: 18, power_sources: [Fire], health: 16, offense: 11, defense: 1, speed: 4}
  - {name: Banner, ec: 8, type: object, count: 8, power_sources: [Fire], health: 8, effects: ["Continuous: your Soldiers get +2 OFF."]}
  - {name: Sword, ec: 8, type: object, count: 7, power_sources: [Fire], health: 4, effects: ["Continuous: the equipped Soldier gets +4 OFF and +4 Health."]}
  - {name: Study, ec: 4, type: object, count: 7, power_sources: [Fire], health: 6, effects: ["When your turn starts: draw 1 card."]}
