# A Reserve card needs no draw.
game: omniwar
price_list: standard-2
cards:
  - {name: Larva, ec: 19, type: soldier, count: 40, power_sources: [Fire], health: 12, offense: 9, speed: 3, effects: ["Trigger: play Moth from your Reserve."]}
  - {name: Moth, ec: 27, type: soldier, count: 12, zone: reserve, power_sources: [Fire], reserve: transformation, forms: [Larva], health: 24, offense: 16, defense: 2, speed: 5}
