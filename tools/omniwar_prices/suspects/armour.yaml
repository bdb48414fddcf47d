# DEF near an ordinary OFF.
game: omniwar
price_list: standard-2
cards:
  - {name: Beetle, ec: 19, type: soldier, count: 28, power_sources: [Fire], health: 8, offense: 9, defense: 8}
  - {name: Plate, ec: 20, type: event, count: 12, power_sources: [Fire], effects: ["Target friendly Soldier gets +5 DEF permanently."]}
