# Damage every turn, from cards that shelter each other.
game: omniwar
price_list: standard-2
cards:
  - {name: Turret, ec: 25, type: object, count: 40, power_sources: [Fire], health: 14, defense: 2, effects: ["Trigger: deal 4 damage to target enemy Soldier."]}
