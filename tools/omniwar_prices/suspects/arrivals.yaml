# An Event's effect, at the discount for a card that is played.
game: omniwar
price_list: standard-2
cards:
  - {name: Assassin, ec: 21, type: soldier, count: 20, power_sources: [Fire], health: 1, offense: 1, effects: ["When this is played: deal 20 damage to target enemy Soldier."]}
  - {name: Knight, ec: 24, type: soldier, count: 20, power_sources: [Fire], health: 16, offense: 11, defense: 1, speed: 3}
