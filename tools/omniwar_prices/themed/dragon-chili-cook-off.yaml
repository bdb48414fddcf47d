game: omniwar
price_list: standard-2
cards:
  - {name: Jalapeno Imp, ec: 21, type: soldier, count: 4, health: 12, offense: 9, speed: 4, power_sources: [fire], class: Plant, subclass: Pepper, effects: ['When this is played, deal 20 damage to your opponent.']}
  - {name: Salamander Line Cook, ec: 29, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 3, power_sources: [fire], class: Amphibian, subclass: Salamander, effects: ['Whenever you play an Event, deal 12 damage to your opponent.']}
  - {name: Ghost Pepper, ec: 23, type: soldier, count: 4, health: 11, offense: 9, speed: 3, power_sources: [fire, air], class: Plant, subclass: Pepper, effects: ['When this dies, it deals 12 damage to any target.']}
  - {name: Grillmaster Drake, ec: 31, type: soldier, count: 3, health: 18, offense: 10, defense: 1, speed: 3, power_sources: [fire], class: Reptile, subclass: Dragon, effects: [Your Fire Events deal 4 extra damage.]}
  - {name: Hiccuping Wyrmling, ec: 20, type: soldier, count: 4, health: 15, offense: 9, speed: 3, power_sources: [fire], class: Reptile, subclass: Dragon, effects: ['Whenever this attacks, flip a coin. If heads, deal 25 damage to your opponent. If tails, this takes 3 damage.']}
  - {name: Reckless Taster, ec: 28, type: soldier, count: 3, health: 19, offense: 13, speed: 3, power_sources: [fire], class: Mammal, subclass: Boar, effects: ['At the start of your turn, each player takes 10 damage.']}
  - {name: Big Mama Scoville, ec: 50, type: soldier, count: 2, health: 23, offense: 13, defense: 1, speed: 3, power_sources: [fire], class: Reptile, subclass: Dragon, effects: ['When this is played, deal 5 damage to each enemy Soldier and 30 damage to your opponent.']}
  - {name: Bubbling Cauldron, ec: 30, type: object, count: 3, health: 18, power_sources: [fire], effects: ['At the end of your turn, put a heat counter on this.', 'Sacrifice this: deal 8 damage to your opponent for each heat counter on it.']}
  - {name: Dash of Hot Sauce, ec: 24, type: event, count: 4, power_sources: [fire], effects: [Deal 14 damage to any target.]}
  - {name: Five-Alarm Bowl, ec: 25, type: event, count: 4, power_sources: [fire], effects: [Deal 50 damage to your opponent.]}
  - {name: Grease Fire, ec: 38, type: event, count: 2, power_sources: [fire], effects: [Deal 10 damage to all non-Fire Soldiers.]}
  - {name: No Milk Left, ec: 21, type: event, count: 3, power_sources: [fire], effects: [Deal 40 damage to your opponent. They can't gain Energy until your next turn.]}
