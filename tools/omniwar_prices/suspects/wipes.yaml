# No Soldier of its own, so hitting both sides is no drawback.
game: omniwar
price_list: standard-2
cards:
  - {name: Wrath, ec: 50, type: event, count: 22, power_sources: [Fire], effects: ["Deal 16 damage to all Soldiers."]}
  - {name: Bolt, ec: 10, type: event, count: 18, power_sources: [Fire], effects: ["Target opponent loses 25 Energy."]}
