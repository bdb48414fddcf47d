# Removal at the moment that suits it.
game: omniwar
price_list: standard-2
cards:
  - {name: Doom, ec: 25, type: event, count: 20, power_sources: [Fire], effects: ["Deal 13 damage to target enemy Soldier."]}
  - {name: Knight, ec: 24, type: soldier, count: 20, power_sources: [Fire], health: 16, offense: 11, defense: 1, speed: 3}
