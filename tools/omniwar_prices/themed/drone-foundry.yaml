game: omniwar
price_list: standard-2
cards:
  - {name: Assembly Arm, ec: 17, type: soldier, count: 4, power_sources: [Energy], health: 15, offense: 6, defense: 1, speed: 1, class: Machine, subclass: Robot, effects: ["When your turn starts, pay 4 Energy: create a Drone token (H 4, OFF 4, SPD 3) with Flying."]}
  - {name: Courier Bot, ec: 21, type: soldier, count: 4, power_sources: [Energy, Air], health: 12, offense: 7, speed: 3, class: Machine, subclass: Robot, effects: ["When this is played: create a Drone token (H 4, OFF 4, SPD 3) with Flying."]}
  - {name: Bulkhead Walker, ec: 26, type: soldier, count: 4, power_sources: [Force], health: 19, offense: 8, defense: 2, speed: 1, class: Machine, subclass: Robot, effects: ["Taunt."]}
  - {name: Uplink Officer, ec: 24, type: soldier, count: 3, power_sources: [Energy], health: 14, offense: 7, defense: 1, speed: 2, class: Machine, subclass: Robot, effects: ["Continuous: your tokens get +2 OFF."]}
  - {name: Scrap Sorter, ec: 16, type: soldier, count: 3, power_sources: [Earth], health: 13, offense: 7, defense: 1, speed: 2, class: Machine, subclass: Robot, effects: ["When a friendly token is destroyed: draw 1 card."]}
  - {name: Skyhive Carrier, ec: 34, type: soldier, count: 2, power_sources: [Air, Energy], health: 24, offense: 9, defense: 1, speed: 2, class: Machine, subclass: Airship, effects: ["Flying.", "When this attacks: create 2 Drone tokens (H 4, OFF 4, SPD 3) with Flying."]}
  - {name: Line Welder, ec: 25, type: soldier, count: 4, power_sources: [Fire], health: 17, offense: 11, defense: 1, speed: 3, class: Machine, subclass: Robot}
  - {name: Launch Bay Open, ec: 19, type: event, count: 4, power_sources: [Air], effects: ["Create 2 Drone tokens (H 4, OFF 4, SPD 3) with Flying."]}
  - {name: Ramming Protocol, ec: 22, type: event, count: 4, power_sources: [Fire], effects: ["As an additional cost, sacrifice a Soldier. Deal 18 damage to target enemy Soldier."]}
  - {name: Carbon Copy, ec: 22, type: event, count: 3, power_sources: [Energy], effects: ["Create a copy of target friendly Soldier with EC 25 or less."]}
  - {name: Firmware Patch, ec: 14, type: event, count: 3, power_sources: [Energy], effects: ["Your Soldiers gain Shield."]}
  - {name: Recharge Pad, ec: 4, type: object, count: 2, power_sources: [Energy], health: 10, defense: 1, effects: ["Each time you play a Machine: gain 4 Energy."]}
