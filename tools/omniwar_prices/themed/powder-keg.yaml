game: omniwar
price_list: standard-2
cards:
  - {name: Fuse Gecko, ec: 23, type: soldier, count: 4, power_sources: [Fire], health: 10, offense: 9, speed: 5, class: Reptile, subclass: Gecko, effects: ["When this enters the field, deal 12 damage to your opponent."]}
  - {name: Cinder Skink, ec: 25, type: soldier, count: 4, power_sources: [Fire], health: 12, offense: 10, speed: 3, class: Reptile, subclass: Skink, effects: ["When this dies, deal 10 damage to any target."]}
  - {name: Bombardier Iguana, ec: 28, type: soldier, count: 4, power_sources: [Fire], health: 17, offense: 9, speed: 2, class: Reptile, subclass: Iguana, effects: ["Whenever you play an Event, deal 6 damage to the opponent."]}
  - {name: Lava Monitor, ec: 29, type: soldier, count: 4, power_sources: [Fire], health: 20, offense: 15, speed: 3, class: Reptile, subclass: Lizard}
  - {name: Kiln Tortoise, ec: 21, type: soldier, count: 4, power_sources: [Fire], health: 19, offense: 7, defense: 2, class: Reptile, subclass: Tortoise, effects: ["Your Events deal 3 extra damage."]}
  - {name: Firecracker, ec: 26, type: event, count: 4, power_sources: [Fire], effects: ["Deal 14 damage to any target."]}
  - {name: Rocket Volley, ec: 20, type: event, count: 4, power_sources: [Fire], effects: ["Deal 45 damage to target opponent."]}
  - {name: Backdraft, ec: 30, type: event, count: 4, power_sources: [Fire], effects: ["Deal 10 damage to each Soldier."]}
  - {name: Singe, ec: 17, type: event, count: 4, power_sources: [Fire], effects: ["Deal 8 damage to a Soldier and draw a card."]}
  - {name: Signal Brazier, ec: 6, type: object, count: 4, power_sources: [Fire], health: 15, defense: 1, effects: ["At the start of your turn, each opponent takes 10 damage."]}
