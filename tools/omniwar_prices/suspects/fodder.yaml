# Bosses paid for with Soldiers that cost 1.
game: omniwar
price_list: standard-2
cards:
  - {name: Imp, ec: 2, type: soldier, count: 24, power_sources: [Fire], health: 3, offense: 2}
  - {name: Titan, ec: 40, type: soldier, count: 12, power_sources: [Fire], health: 38, offense: 25, defense: 2, speed: 4, effects: ["To summon, sacrifice 2 other Soldiers."]}
  - {name: Study, ec: 8, type: event, count: 4, power_sources: [Fire], effects: ["Draw 3 cards."]}
