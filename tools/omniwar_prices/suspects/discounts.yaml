# Cheaper cards and a higher Limit, with cards drawn to use them.
game: omniwar
price_list: standard-2
cards:
  - {name: Shrine, ec: 15, type: object, count: 10, power_sources: [Fire], health: 12, effects: ["Continuous: your Soldiers cost 4 less."]}
  - {name: Well, ec: 30, type: object, count: 6, power_sources: [Fire], health: 12, effects: ["Continuous: your Energy Limit is 10 higher."]}
  - {name: Sage, ec: 30, type: soldier, count: 24, power_sources: [Fire], health: 18, offense: 12, defense: 1, speed: 4, effects: ["When this is played: draw 1 card."]}
