# Bodies that cost next to nothing, drawn in bulk and made large together.
game: omniwar
price_list: standard-2
cards:
  - {name: Ant, ec: 2, type: soldier, count: 27, power_sources: [Fire], health: 3, offense: 3}
  - {name: Hatch, ec: 11, type: event, count: 7, power_sources: [Fire], effects: ["Draw 4 cards."]}
  - {name: Frenzy, ec: 19, type: event, count: 6, power_sources: [Fire], effects: ["Your Soldiers get +12 OFF."]}
