# A Reserve that plays itself is a hand that never runs out.
game: omniwar
price_list: standard-2
cards:
  - {name: Knight, ec: 24, type: soldier, count: 40, power_sources: [Fire], health: 16, offense: 11, defense: 1, speed: 3}
  - {name: Guard, ec: 21, type: soldier, count: 20, zone: reserve, power_sources: [Fire], reserve: plain, health: 12, offense: 9, speed: 3, effects: ["Trigger: play this from your Reserve."]}
