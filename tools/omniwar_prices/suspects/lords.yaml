# Every card raises every other.
game: omniwar
price_list: standard-2
cards:
  - {name: Lord, ec: 22, type: soldier, count: 20, power_sources: [Fire], health: 12, offense: 6, speed: 3, effects: ["Continuous: your Soldiers get +2 OFF."]}
  - {name: Warden, ec: 23, type: soldier, count: 20, power_sources: [Fire], health: 12, offense: 7, speed: 3, effects: ["Continuous: your Soldiers get +1 DEF."]}
