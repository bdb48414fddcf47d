# Gains that pile up turn after turn.
game: omniwar
price_list: standard-2
cards:
  - {name: Oak, ec: 25, type: soldier, count: 20, power_sources: [Fire], health: 22, offense: 3, defense: 1, speed: 3, effects: ["Trigger: this gets +2 OFF permanently."]}
  - {name: Troll, ec: 23, type: soldier, count: 20, power_sources: [Fire], health: 16, offense: 9, defense: 2, speed: 2, effects: ["Trigger: heal 4 damage from this."]}
