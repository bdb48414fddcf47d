# A wall that must be attacked, before cards that are all OFF.
game: omniwar
price_list: standard-2
cards:
  - {name: Wall, ec: 33, type: object, count: 16, power_sources: [Fire], health: 30, defense: 6, effects: ["Taunt."]}
  - {name: Archer, ec: 19, type: soldier, count: 24, power_sources: [Fire], health: 2, offense: 18, speed: 3}
