# No attack ever lands, and the opponent pays for cards until a little burn is enough.
game: omniwar
price_list: standard-2
cards:
  - {name: Fog, ec: 35, type: event, count: 30, power_sources: [Fire], effects: ["When you are attacked: all Soldiers cannot attack."]}
  - {name: Spark, ec: 5, type: event, count: 10, power_sources: [Fire], effects: ["Target opponent loses 12 Energy."]}
