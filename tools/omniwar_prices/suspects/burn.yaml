# Energy drained each turn and at once.
game: omniwar
price_list: standard-2
cards:
  - {name: Candle, ec: 10, type: object, count: 20, power_sources: [Fire], health: 1, effects: ["When your turn ends: target opponent loses 10 Energy."]}
  - {name: Bolt, ec: 17, type: event, count: 20, power_sources: [Fire], effects: ["Target opponent loses 40 Energy."]}
