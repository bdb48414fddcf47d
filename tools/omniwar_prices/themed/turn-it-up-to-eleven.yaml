game: omniwar
price_list: standard-2
cards:
  - {name: Garage Guitarist, ec: 26, type: soldier, count: 4, health: 14, offense: 8, speed: 3, class: Reptile, subclass: Salamander, power_sources: [fire], effects: ['Battlecry: Deal 30 damage to the enemy hero.']}
  - {name: Blast Beat Drummer, ec: 24, type: soldier, count: 4, health: 16, offense: 10, defense: 1, speed: 3, class: Mammal, subclass: Gorilla, power_sources: [fire], effects: ['Whenever this attacks, deal 15 damage to your opponent.']}
  - {name: Stage Diver, ec: 25, type: soldier, count: 4, health: 11, offense: 9, speed: 3, class: Amphibian, subclass: Frog, power_sources: [fire], effects: ['Deathrattle: Deal 30 damage to the enemy hero.']}
  - {name: Sound Engineer, ec: 25, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Bat, power_sources: [energy], effects: [Spell Damage +4]}
  - {name: Screaming Vocalist, ec: 26, type: soldier, count: 4, health: 14, offense: 7, speed: 2, class: Bird, subclass: Cockatoo, power_sources: [air, fire], effects: ['Each time you cast a spell, deal 12 damage to the enemy hero.']}
  - {name: Pyro Technician, ec: 25, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, class: Reptile, subclass: Gecko, power_sources: [fire], effects: ['Battlecry: Deal 7 damage to any target.']}
  - {name: Headliner Dragon, ec: 37, type: soldier, count: 2, health: 20, offense: 12, defense: 1, speed: 3, class: Reptile, subclass: Dragon, power_sources: [fire], effects: ['Battlecry: Deal 5 damage to all enemy minions and 20 damage to the enemy hero.']}
  - {name: Wall of Amps, ec: 25, type: object, count: 3, health: 18, power_sources: [energy], effects: ['At the end of your turn, deal 13 damage to your opponent.']}
  - {name: Power Chord, ec: 25, type: event, count: 4, power_sources: [energy], effects: [Deal 10 damage to an enemy minion and 15 damage to its owner.]}
  - {name: Face-Melting Solo, ec: 25, type: event, count: 4, power_sources: [fire], effects: [Deal 50 damage to the enemy hero.]}
  - {name: Feedback Squeal, ec: 27, type: event, count: 2, power_sources: [energy], effects: [Deal 55 damage to your opponent. You take 30 damage.]}
  - {name: Drum Fill Frenzy, ec: 25, type: event, count: 3, power_sources: [fire], effects: [Flip 4 coins. This does 25 damage to your opponent for each heads.]}
