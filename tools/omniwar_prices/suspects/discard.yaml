# An opponent with no hand plays only what is drawn.
game: omniwar
price_list: standard-2
cards:
  - {name: Rot, ec: 14, type: event, count: 8, power_sources: [Fire], effects: ["Target opponent discards 3 cards."]}
  - {name: Halt, ec: 30, type: event, count: 8, power_sources: [Fire], effects: ["Target opponent skips their next Draw Phase."]}
  - {name: Knight, ec: 24, type: soldier, count: 24, power_sources: [Fire], health: 16, offense: 11, defense: 1, speed: 3}
