# Drawbacks that hardly matter, piled on one card.
game: omniwar
price_list: standard-2
cards:
  - {name: Berserker, ec: 27, type: soldier, count: 40, power_sources: [Fire], health: 19, offense: 13, defense: 1, speed: 4, effects: ["Must attack.", "Continuous: this cannot block.", "To summon, take 15 damage."]}
