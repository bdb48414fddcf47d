# A card that comes back needs no draw.
game: omniwar
price_list: standard-2
cards:
  - {name: Phoenix, ec: 50, type: soldier, count: 40, power_sources: [Fire], health: 3, offense: 4, speed: 2, effects: ["When this is destroyed: put this onto the field."]}
