# Bosses paid for with the cheapest of bodies.
game: omniwar
price_list: standard-2
cards:
  - {name: Nest, ec: 21, type: event, count: 18, power_sources: [Fire], effects: ["Create 3 Ant tokens (H 1, OFF 1)."]}
  - {name: Titan, ec: 40, type: soldier, count: 22, power_sources: [Fire], health: 36, offense: 24, defense: 2, speed: 5, effects: ["To summon, sacrifice 2 other Soldiers."]}
