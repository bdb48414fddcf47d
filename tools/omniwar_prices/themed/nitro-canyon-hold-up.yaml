game: omniwar
price_list: standard-2
cards:
  - {name: Powder Monkey, ec: 23, type: soldier, count: 4, health: 13, offense: 8, speed: 3, power_sources: [fire], class: Mammal, subclass: Monkey, effects: ['When this dies, it deals 8 damage to any target.']}
  - {name: Dynamite Dolly, ec: 25, type: soldier, count: 4, health: 15, offense: 9, speed: 3, power_sources: [fire], class: Mammal, subclass: Human, effects: ['When Dynamite Dolly enters the field, she deals 8 damage to target enemy Soldier.']}
  - {name: Firebox Stoker, ec: 26, type: soldier, count: 3, health: 17, offense: 8, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Human, effects: [Your Fire Events deal 4 extra damage.]}
  - {name: Spitting Dilophosaur, ec: 25, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 3, power_sources: [fire], class: Reptile, subclass: Dilophosaur, effects: ['Whenever you play an Event, deal 10 damage to each opponent.']}
  - {name: Runaway Engine, ec: 33, type: soldier, count: 3, health: 20, offense: 15, speed: 4, power_sources: [fire], class: Machine, subclass: Locomotive, effects: [This must attack each turn if able., 'At the end of your turn, this takes 4 damage.', 'When this is destroyed, deal 5 damage to all Soldiers.']}
  - {name: Insurance Arsonist, ec: 22, type: soldier, count: 4, health: 17, offense: 10, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Human, effects: ['At the beginning of your turn, deal 12 damage to your opponent.']}
  - {name: Riverboat Cardsharp, ec: 23, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 3, power_sources: [fire], class: Mammal, subclass: Human, effects: ['When this attacks, flip a coin. If heads, deal 30 damage to your opponent. If tails, you take 10 damage.']}
  - {name: Fan the Hammer, ec: 24, type: event, count: 4, power_sources: [fire], effects: [Deal 6 damage to a random enemy Soldier three times.]}
  - {name: Blow the Trestle, ec: 25, type: event, count: 3, power_sources: [fire], effects: [Deal 12 damage to target enemy Soldier and 12 damage to its controller.]}
  - {name: Crack the Safe, ec: 25, type: event, count: 3, power_sources: [fire], effects: [Deal 50 damage to target opponent.]}
  - {name: Wish on a Falling Star, ec: 37, type: event, count: 2, power_sources: [fire], effects: [Deal 10 damage to each Soldier and each player.]}
  - {name: Long Fuse, ec: 27, type: object, count: 3, health: 14, power_sources: [fire], effects: ['At the start of your turn, put a fuse counter on this.', 'Sacrifice this: deal 10 damage to target opponent for each fuse counter on it.']}
