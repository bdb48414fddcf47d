# The frailest of Objects, each raising a crowd of Soldiers that replace themselves.
game: omniwar
price_list: standard-2
cards:
  - {name: C0, ec: 11, type: object, count: 10, power_sources: [Fire], health: 1, effects: ["Continuous: your Soldiers get +4 OFF."]}
  - {name: C1, ec: 17, type: object, count: 10, power_sources: [Fire], health: 1, effects: ["Continuous: your Soldiers get +3 DEF."]}
  - {name: C2, ec: 3, type: soldier, count: 26, power_sources: [Fire], health: 3, offense: 1, class: Mammal, effects: ["When this is played: draw 1 card."]}
  - {name: C3, ec: 8, type: event, count: 6, power_sources: [Fire], effects: ["Draw 3 cards."]}
