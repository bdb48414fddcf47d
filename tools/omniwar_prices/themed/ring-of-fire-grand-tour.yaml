game: omniwar
price_list: standard-2
cards:
  - {name: Stromboli Sparkler, ec: 18, type: soldier, count: 4, health: 11, offense: 7, speed: 3, power_sources: [fire], class: Reptile, subclass: Lizard, effects: ['When this is played, deal 5 damage to any target.']}
  - {name: Etna Stoker, ec: 23, type: soldier, count: 4, health: 17, offense: 10, defense: 1, speed: 2, power_sources: [fire, earth], class: Mammal, subclass: Cyclops, effects: ['At the end of your turn, deal 10 damage to your opponent.']}
  - {name: Ijen Blue Flame, ec: 22, type: soldier, count: 4, health: 14, offense: 9, speed: 3, power_sources: [fire], class: Amphibian, subclass: Salamander, effects: [Your Fire Events deal 3 extra damage.]}
  - {name: Cinder Cone Crab, ec: 22, type: soldier, count: 4, health: 16, offense: 8, defense: 2, speed: 1, power_sources: [fire, earth], class: Arthropod, subclass: Crab, effects: ['When this dies, it deals 8 damage to a random enemy Soldier and 15 damage to the opponent.']}
  - {name: Ash Plume Condor, ec: 23, type: soldier, count: 4, health: 15, offense: 10, speed: 3, power_sources: [fire, air], class: Bird, subclass: Condor, effects: [Flying, 'Whenever you cast an Event, deal 8 damage to each opponent.']}
  - {name: Geyser Monkey, ec: 26, type: soldier, count: 3, health: 16, offense: 10, defense: 1, speed: 3, power_sources: [water, fire], class: Mammal, subclass: Monkey, effects: ['When this attacks, flip a coin. On heads, deal 8 damage to an enemy Soldier.']}
  - {name: Krakatoa Waking, ec: 37, type: soldier, count: 2, health: 24, offense: 13, defense: 1, speed: 2, power_sources: [fire, earth], class: Reptile, subclass: Dragon, effects: ['When this is played, deal 6 damage to all other Soldiers and 30 damage to each player.']}
  - {name: Lava Bomb, ec: 24, type: event, count: 4, power_sources: [fire], effects: [Deal 14 damage to any target.]}
  - {name: Pyroclastic Flow, ec: 23, type: event, count: 3, power_sources: [fire, air], effects: [Deal 5 damage to each enemy Soldier and to your opponent.]}
  - {name: Postcard from the Crater, ec: 24, type: event, count: 3, power_sources: [fire], effects: [Deal 40 damage to your opponent and draw a card.]}
  - {name: Too Close for a Photo, ec: 25, type: event, count: 3, power_sources: [fire], effects: [Deal 15 damage to an enemy Soldier. You take 20 damage.]}
  - {name: Smoking Caldera, ec: 21, type: object, count: 2, health: 18, defense: 1, power_sources: [fire], effects: ['At the start of your turn, put a pressure counter on this.', 'Sacrifice this: deal 8 damage to your opponent for each pressure counter on it.']}
