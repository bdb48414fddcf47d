# A keyword on the body that suits it best.
game: omniwar
price_list: standard-2
cards:
  - {name: Asp, ec: 50, type: soldier, count: 14, power_sources: [Fire], health: 8, offense: 5, speed: 8, effects: ["Deathtouch."]}
  - {name: Duelist, ec: 26, type: soldier, count: 13, power_sources: [Fire], health: 10, offense: 12, effects: ["First Strike."]}
  - {name: Dervish, ec: 26, type: soldier, count: 13, power_sources: [Fire], health: 14, offense: 8, speed: 4, effects: ["Double Strike."]}
