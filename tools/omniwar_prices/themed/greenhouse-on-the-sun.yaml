game: omniwar
price_list: standard-2
cards:
  - {name: Jalapeno Cadet, ec: 21, type: soldier, count: 4, health: 13, offense: 9, speed: 4, power_sources: [fire], class: Plant, subclass: Pepper, effects: ['When this is played, it deals 15 damage to your opponent.']}
  - {name: Ghost Pepper, ec: 27, type: soldier, count: 4, health: 12, offense: 11, speed: 4, power_sources: [fire], class: Plant, subclass: Pepper, effects: ['When this dies, deal 8 damage to any target.']}
  - {name: Sunflower Laser, ec: 19, type: soldier, count: 4, health: 17, offense: 8, defense: 1, speed: 2, power_sources: [energy], class: Plant, subclass: Sunflower, effects: ['At the start of your turn, deal 12 damage to the enemy player.']}
  - {name: Scotch Bonnet Pilot, ec: 26, type: soldier, count: 3, health: 15, offense: 11, speed: 4, power_sources: [fire], class: Plant, subclass: Pepper, effects: ['Whenever you cast an Event, deal 8 damage to each opponent.']}
  - {name: Salamander Gardener, ec: 26, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 3, power_sources: [fire], class: Amphibian, subclass: Salamander, effects: [Your Fire Events deal 3 extra damage.]}
  - {name: Popcorn Stalk, ec: 22, type: soldier, count: 3, health: 18, offense: 9, speed: 2, power_sources: [fire], class: Plant, subclass: Corn, effects: ['Once per turn, when this takes damage, deal 4 damage to a random enemy Soldier.']}
  - {name: The Reaper Nebula, ec: 33, type: soldier, count: 2, health: 22, offense: 14, defense: 1, speed: 3, power_sources: [fire], class: Plant, subclass: Pepper, effects: ['When this is played, deal 10 damage to your opponent for each Pepper you control.']}
  - {name: Creeping Wasabi, ec: 23, type: soldier, count: 3, health: 15, offense: 9, defense: 1, speed: 3, power_sources: [earth], class: Plant, subclass: Wasabi, effects: ['When this is played, give an enemy Soldier Poison 3.']}
  - {name: Giant Magnifying Glass, ec: 30, type: object, count: 3, health: 12, power_sources: [energy], effects: ['Once a turn, you may pay 5 Energy to deal 8 damage to any target.']}
  - {name: Solar Flare, ec: 33, type: event, count: 4, power_sources: [fire], effects: [Deal 15 damage to an enemy Soldier and 15 damage to its controller.]}
  - {name: Chilli Roulette, ec: 27, type: event, count: 3, power_sources: [fire], effects: [Roll a die. Deal 15 times that much damage to your opponent.]}
  - {name: Forgot to Open the Vents, ec: 34, type: event, count: 4, power_sources: [fire], effects: [Deal 6 damage to all enemy Soldiers and 20 damage to each player.]}
