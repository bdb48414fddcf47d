game: omniwar
price_list: standard-2
cards:
  - {name: Static Kitten, ec: 16, type: soldier, count: 4, power_sources: [Energy], health: 9, offense: 6, speed: 4, class: Mammal, subclass: Cat, effects: ["Whenever this is blocked, deal 10 damage to the defending player."]}
  - {name: Socket Eel, ec: 27, type: soldier, count: 4, power_sources: [Energy, Water], health: 16, offense: 9, defense: 1, speed: 3, class: Fish, subclass: Eel, effects: ["When this is attacked, deal 5 damage to the attacker."]}
  - {name: Pylon Giant, ec: 34, type: soldier, count: 3, power_sources: [Energy, Earth], health: 28, offense: 14, defense: 2, speed: 1, class: Machine, subclass: Giant, effects: ["Whenever an opponent draws a card, they take 4 damage."]}
  - {name: Ball Lightning Hare, ec: 18, type: soldier, count: 3, power_sources: [Energy], health: 5, offense: 22, speed: 6, class: Mammal, subclass: Hare, effects: [Trample, "At the end of your turn, sacrifice this."]}
  - {name: Mad Electrician, ec: 25, type: soldier, count: 3, power_sources: [Energy], health: 14, offense: 7, speed: 3, class: Mammal, subclass: Human, effects: ["Discard a card: deal 20 damage to the opponent."]}
  - {name: Tesla Fence, ec: 11, type: object, count: 3, power_sources: [Energy], health: 16, defense: 2, effects: ["Whenever an enemy Soldier attacks, deal 2 damage to it."]}
  - {name: Zap, ec: 17, type: event, count: 4, power_sources: [Energy], effects: ["Deal 8 damage to any target.", "Draw a card."]}
  - {name: Arc Flash, ec: 32, type: event, count: 4, power_sources: [Energy], effects: ["Deal 14 damage to target enemy Soldier. If it dies, deal 20 damage to its controller."]}
  - {name: Forked Bolt, ec: 25, type: event, count: 3, power_sources: [Energy, Air], effects: ["Deal 7 damage to up to two enemy Soldiers."]}
  - {name: Meter Shock, ec: 19, type: event, count: 4, power_sources: [Energy], effects: ["Drain 35 Energy from your opponent."]}
  - {name: Blow the Grid, ec: 39, type: event, count: 2, power_sources: [Energy, Fire], effects: ["Each player takes 120 damage."]}
  - {name: Feedback Loop, ec: 11, type: event, count: 3, power_sources: [Energy], effects: ["Deal damage to target opponent equal to twice target enemy Soldier's OFF."]}
