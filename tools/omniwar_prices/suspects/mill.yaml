# An opponent with no deck has no cards.
game: omniwar
price_list: standard-2
cards:
  - {name: Grind, ec: 29, type: event, count: 12, power_sources: [Fire], effects: ["Target opponent mills 6 cards."]}
  - {name: Knight, ec: 24, type: soldier, count: 28, power_sources: [Fire], health: 16, offense: 11, defense: 1, speed: 3}
