# A Requirement that every game comes to meet.
game: omniwar
price_list: standard-2
cards:
  - {name: Knight, ec: 24, type: soldier, count: 20, power_sources: [Fire], health: 16, offense: 11, defense: 1, speed: 3}
  - {name: Avenger, ec: 26, type: soldier, count: 20, power_sources: [Fire], health: 19, offense: 13, defense: 1, speed: 4, effects: ["Summon only if your Energy is 650 or less."]}
