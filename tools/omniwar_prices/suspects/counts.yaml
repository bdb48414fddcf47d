# An amount that the deck makes larger than usual.
game: omniwar
price_list: standard-2
cards:
  - {name: Hive, ec: 24, type: soldier, count: 24, power_sources: [Fire], health: 14, offense: 1, speed: 4, effects: ["Continuous: this gets +3 OFF for each card you control."]}
  - {name: Nest, ec: 29, type: event, count: 16, power_sources: [Fire], effects: ["Create 4 Ant tokens (H 2, OFF 2)."]}
