game: omniwar
price_list: standard-2
cards:
  - {name: Flaming Stunt Double, type: soldier, count: 4, health: 12, offense: 9, speed: 3, power_sources: [fire], class: Mammal, subclass: Human, effects: ['When this dies, deal 10 damage to any target.']}
  - {name: Eyebrowless Pyrotechnician, type: soldier, count: 4, health: 15, offense: 9, speed: 2, power_sources: [fire], class: Mammal, subclass: Human, effects: ['When this is played, deal 8 damage to any target.']}
  - {name: Shouting Director, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Human, effects: [Your Events deal 4 more damage.]}
  - {name: Hero Who Never Looks Back, type: soldier, count: 4, health: 15, offense: 9, speed: 3, power_sources: [force], class: Mammal, subclass: Human, effects: ['Whenever you play an Event, deal 15 damage to target opponent.']}
  - {name: Getaway Driver, type: soldier, count: 4, health: 14, offense: 10, speed: 5, power_sources: [fire], class: Mammal, subclass: Human, effects: ['When this attacks, deal 15 damage to target opponent.']}
  - {name: Animatronic Dragon, type: soldier, count: 3, health: 21, offense: 12, defense: 1, speed: 3, power_sources: [fire, air], class: Reptile, subclass: Dragon, effects: [Flying, 'When this is played, deal 4 damage to each enemy Soldier.']}
  - {name: Scathing Critic, type: soldier, count: 3, health: 16, offense: 8, defense: 1, speed: 2, power_sources: [fire], class: Bird, subclass: Vulture, effects: ['At the end of your turn, deal 12 damage to target opponent.']}
  - {name: Inexplicably Exploding Car, type: event, count: 4, power_sources: [fire], effects: [Deal 10 damage to target enemy Soldier and 15 damage to its controller.]}
  - {name: Blow the Budget, type: event, count: 4, power_sources: [fire], effects: [Deal 50 damage to target opponent.]}
  - {name: Red Wire or Blue Wire, type: event, count: 3, power_sources: [energy], effects: ['Flip a coin. If heads, deal 90 damage to target opponent. If tails, deal 20 damage to you.']}
  - {name: Third Act Fireball, type: event, count: 2, power_sources: [fire], effects: [Deal 6 damage to all enemy Soldiers and 30 damage to target opponent.]}
  - {name: Suspicious Red Barrel, type: object, count: 2, health: 8, power_sources: [fire], effects: ['Sacrifice this: deal 13 damage to any target.']}
