# Small Soldiers that replace themselves.
game: omniwar
price_list: standard-2
cards:
  - {name: Scout, ec: 12, type: soldier, count: 40, power_sources: [Fire], health: 9, offense: 7, speed: 2, effects: ["When this is played: draw 1 card."]}
