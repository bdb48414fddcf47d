# The costliest Soldier, discarded for a refund and brought back free.
game: omniwar
price_list: standard-2
cards:
  - {name: Titan, ec: 50, type: soldier, count: 22, power_sources: [Fire], health: 36, offense: 24, defense: 2, speed: 5, effects: ["To summon, discard 1 card."]}
  - {name: Raise, ec: 35, type: event, count: 18, power_sources: [Fire], effects: ["Put a Soldier from your graveyard onto the field."]}
