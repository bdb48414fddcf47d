# Health bought on one card, and OFF on another.
game: omniwar
price_list: standard-2
cards:
  - {name: Ox, ec: 22, type: soldier, count: 14, power_sources: [Fire], health: 34, offense: 2, speed: 1}
  - {name: Whetstone, ec: 27, type: event, count: 12, power_sources: [Fire], effects: ["Target friendly Soldier gets +13 OFF permanently."]}
  - {name: Blight, ec: 32, type: event, count: 14, power_sources: [Fire], effects: ["Target enemy Soldier gets -18 Health."]}
