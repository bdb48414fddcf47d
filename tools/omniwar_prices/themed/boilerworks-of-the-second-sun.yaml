game: omniwar
price_list: standard-2
cards:
  - {name: Stoker Imp, ec: 20, type: soldier, count: 4, power_sources: [fire], health: 14, offense: 9, speed: 3, class: Reptile, subclass: Imp, effects: ['When this is summoned, inflict 20 damage to your opponent.']}
  - {name: Heliostat Keeper, ec: 25, type: soldier, count: 4, power_sources: [fire, energy], health: 17, offense: 8, defense: 1, speed: 2, class: Reptile, subclass: Gecko, effects: ['During each of your End Phases, deal 12 damage to your opponent.']}
  - {name: Kettle Golem, ec: 21, type: soldier, count: 4, power_sources: [fire, water], health: 19, offense: 9, defense: 1, speed: 1, class: Construct, subclass: Golem, effects: ['When Kettle Golem is destroyed, it deals 25 damage to your opponent and 5 damage to you.']}
  - {name: Fuse-Tail Salamander, ec: 24, type: soldier, count: 4, power_sources: [fire], health: 16, offense: 9, defense: 1, speed: 3, class: Reptile, subclass: Salamander, effects: ['Whenever you play an Event, burn your opponent for 10.']}
  - {name: Red-Hot Tortoise, ec: 30, type: soldier, count: 4, power_sources: [fire, earth], health: 22, offense: 6, defense: 2, speed: 1, class: Reptile, subclass: Tortoise, effects: [Taunt, 'When this is attacked, deal 10 damage to your opponent.']}
  - {name: Lens Grinder, ec: 25, type: soldier, count: 3, power_sources: [energy], health: 16, offense: 9, defense: 1, speed: 2, class: Reptile, subclass: Chameleon, effects: [Your Fire Events deal 5 extra damage.]}
  - {name: Orrery Phoenix, ec: 28, type: soldier, count: 3, power_sources: [fire, air], health: 18, offense: 11, speed: 4, class: Bird, subclass: Phoenix, effects: [Flying, 'Tribute this card: deal damage to your opponent equal to double its ATK.']}
  - {name: Noon Through a Lens, ec: 25, type: event, count: 4, power_sources: [fire], effects: [Deal 50 damage to your opponent.]}
  - {name: Steam Lance, ec: 24, type: event, count: 4, power_sources: [fire, water], effects: [Deal 11 damage to target enemy Soldier and 11 damage to that Soldier's controller.]}
  - {name: Ignore the Gauge, ec: 27, type: event, count: 3, power_sources: [fire], effects: ['Flip a coin. If heads, deal 110 damage to your opponent. If tails, you take 30 damage.']}
  - {name: The Overpressure Clock, ec: 31, type: object, count: 3, power_sources: [fire, energy], health: 16, effects: ['At the start of your turn, put a pressure counter on this.', 'Sacrifice this: deal 12 damage to your opponent for each pressure counter on it.']}
