game: omniwar
price_list: standard-2
cards:
  - {name: Sparkler Imp, ec: 16, type: soldier, count: 4, power_sources: [Fire], health: 8, offense: 7, speed: 4, class: Reptile, subclass: Imp, effects: ["When this dies, deal 15 damage to target opponent."]}
  - {name: Fuse Runner, ec: 22, type: soldier, count: 4, power_sources: [Fire], health: 13, offense: 10, speed: 4, class: Mammal, subclass: Fox, effects: ["Can't block.", "When this attacks, deal 5 damage to each opponent."]}
  - {name: Master of Rockets, ec: 23, type: soldier, count: 3, power_sources: [Fire], health: 15, offense: 8, defense: 1, speed: 2, class: Mammal, subclass: Monkey, effects: ["Your Events deal 3 extra damage."]}
  - {name: Lantern Dancer, ec: 30, type: soldier, count: 3, power_sources: [Fire, Air], health: 14, offense: 8, speed: 3, class: Bird, subclass: Crane, effects: ["Whenever you cast an Event, deal 8 damage to your opponent."]}
  - {name: Paper Dragon, ec: 34, type: soldier, count: 2, power_sources: [Fire, Air], health: 18, offense: 16, speed: 4, class: Reptile, subclass: Dragon, effects: [Flying, "When this is destroyed, deal 5 damage to all Soldiers."]}
  - {name: Bottle Rocket, ec: 18, type: event, count: 4, power_sources: [Fire], effects: ["Deal 10 damage to any target."]}
  - {name: Sky Chrysanthemum, ec: 22, type: event, count: 4, power_sources: [Fire, Air], effects: ["Deal 50 damage to your opponent."]}
  - {name: String of Crackers, ec: 18, type: event, count: 4, power_sources: [Fire], effects: ["Deal 4 damage to a random enemy Soldier three times."]}
  - {name: Catherine Wheel, ec: 18, type: object, count: 3, power_sources: [Fire], health: 10, effects: ["At the end of your turn, deal 12 damage to target opponent."]}
  - {name: Grand Finale, ec: 32, type: event, count: 2, power_sources: [Fire], effects: ["If you have 5 or more Events in your graveyard, deal 80 damage to target opponent."]}
  - {name: Restock the Barge, ec: 7, type: event, count: 4, power_sources: [Energy], effects: ["Discard your hand, then draw 4 cards."]}
  - {name: Ground Bloom, ec: 31, type: event, count: 3, power_sources: [Fire, Earth], effects: ["Deal 6 damage to each enemy Soldier and 15 damage to your opponent."]}
