# Energy outside the Limit, spent on every card.
game: omniwar
price_list: standard-2
cards:
  - {name: Fiend, ec: 21, type: soldier, count: 40, power_sources: [Fire], health: 16, offense: 11, defense: 1, speed: 3, effects: ["To summon, take 40 damage."]}
