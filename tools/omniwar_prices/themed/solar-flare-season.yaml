game: omniwar
price_list: standard-2
cards:
  - {name: Sunspot Imp, ec: 23, type: soldier, count: 4, health: 14, offense: 9, speed: 4, power_sources: [fire], class: Plasma, subclass: Imp, effects: ['When this enters the field, deal 25 damage to your opponent.']}
  - {name: Corona Surfer, ec: 24, type: soldier, count: 4, health: 15, offense: 10, speed: 4, power_sources: [fire, air], class: Plasma, subclass: Surfer, effects: ['Whenever this attacks, it deals 12 damage to the defending player.']}
  - {name: Unstable Probe, ec: 25, type: soldier, count: 4, health: 13, offense: 9, speed: 3, power_sources: [energy], class: Machine, subclass: Probe, effects: ['When this dies, it deals 12 damage to any target.']}
  - {name: Flare Forecaster, ec: 27, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [energy], class: Mammal, subclass: Scientist, effects: ['Whenever you cast an Event, deal 10 damage to each opponent.']}
  - {name: Mirror Array Engineer, ec: 25, type: soldier, count: 3, health: 16, offense: 8, defense: 1, speed: 2, power_sources: [energy], class: Mammal, subclass: Scientist, effects: [Your Fire Events deal 4 extra damage.]}
  - {name: Heat Shield Golem, ec: 23, type: soldier, count: 3, health: 20, offense: 5, defense: 1, speed: 1, power_sources: [earth, fire], class: Machine, subclass: Golem, effects: [Taunt, 'When this is attacked, deal 10 damage to your opponent.']}
  - {name: Red Giant, ec: 33, type: soldier, count: 2, health: 22, offense: 12, defense: 1, speed: 2, power_sources: [fire], class: Plasma, subclass: Giant, effects: ['At the end of your turn, deal 12 damage to your opponent.']}
  - {name: Overloading Reactor, ec: 26, type: object, count: 2, health: 18, defense: 1, power_sources: [energy], effects: ['At the start of your turn, put a heat counter on this.', 'Sacrifice this: deal 10 damage to your opponent for each heat counter on it.']}
  - {name: Sunbolt, ec: 24, type: event, count: 4, power_sources: [fire], effects: [Deal 14 damage to any target.]}
  - {name: Coronal Mass Ejection, ec: 48, type: event, count: 2, power_sources: [fire], effects: [Deal 7 damage to each enemy Soldier and 30 damage to your opponent.]}
  - {name: Gamma-Ray Burst, ec: 24, type: event, count: 4, power_sources: [fire, energy], effects: [Deal 50 damage to your opponent. You take 20 damage.]}
  - {name: Ozone Hole, ec: 18, type: event, count: 2, power_sources: [fire, air], effects: [Deal 35 damage to your opponent. They can't gain Energy until your next turn.]}
  - {name: Supernova, ec: 47, type: event, count: 2, power_sources: [fire], effects: ['As an additional cost, sacrifice a Soldier. Deal 105 damage to your opponent.']}
