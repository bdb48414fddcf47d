game: omniwar
price_list: standard-2
cards:
  - {name: Firecrest, type: soldier, count: 4, health: 12, offense: 8, speed: 4, power_sources: [fire, air], class: Bird, subclass: Wren, effects: ['When this enters the field, it deals 8 damage to any target.']}
  - {name: Lava Tube Newt, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [fire], class: Amphibian, subclass: Newt, effects: ['Whenever you cast an Event, this deals 10 damage to each opponent.']}
  - {name: Powder Monkey, type: soldier, count: 4, health: 13, offense: 10, speed: 3, power_sources: [fire], class: Mammal, subclass: Monkey, effects: ['When this dies, it deals 9 damage to any target.']}
  - {name: Bellows Badger, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Badger, effects: [Your Events deal 4 extra damage.]}
  - {name: Beacon Kite, type: soldier, count: 4, health: 15, offense: 9, speed: 3, power_sources: [fire, air], class: Bird, subclass: Hawk, effects: [Flying, 'Whenever this attacks, deal 15 damage to target opponent.']}
  - {name: Caldera Tortoise, type: soldier, count: 3, health: 24, offense: 10, defense: 2, speed: 1, power_sources: [fire, earth], class: Reptile, subclass: Tortoise, effects: ['At the start of your turn, deal 3 damage to each enemy Soldier and 10 damage to each opponent.']}
  - {name: Skyrocket, type: event, count: 4, power_sources: [fire], effects: [Skyrocket deals 14 damage to any target.]}
  - {name: Rolling Tar Barrel, type: event, count: 4, power_sources: [fire], effects: [Deal 10 damage to target enemy Soldier and 20 damage to its controller.]}
  - {name: Dodgy Firework, type: event, count: 3, power_sources: [fire], effects: [Roll a die and deal damage to target opponent equal to 12 times the result.]}
  - {name: The Mountain Joins In, type: event, count: 2, power_sources: [fire, earth], effects: [Deal 6 damage to each enemy Soldier and 20 damage to each opponent.]}
  - {name: Shower of Sparks, type: event, count: 2, power_sources: [fire], effects: [Deal 6 damage to up to two target enemy Soldiers. Draw a card.]}
  - {name: Quayside Bonfire, type: object, count: 2, health: 20, defense: 1, power_sources: [fire], effects: ['At the end of your turn, put a blaze counter on this, then deal 2 damage to target opponent for each counter on this.']}
