# SPD and OFF, with no Health.
game: omniwar
price_list: standard-2
cards:
  - {name: Wasp, ec: 20, type: soldier, count: 40, power_sources: [Fire], health: 1, offense: 12, speed: 9}
