game: omniwar
price_list: standard-2
cards:
  - {name: Match Girl, ec: 21, count: 4, type: soldier, health: 14, offense: 9, speed: 3, class: Mammal, subclass: Human, power_sources: [fire], effects: ['When this is played, deal 20 damage to your opponent.']}
  - {name: Will-o'-the-Wisp, ec: 26, count: 4, type: soldier, health: 10, offense: 9, speed: 4, class: Arthropod, subclass: Firefly, power_sources: [fire], effects: ['When this dies, it deals 10 damage to any target.']}
  - {name: Black Smoker Crab, ec: 24, count: 4, type: soldier, health: 18, offense: 8, defense: 2, speed: 1, class: Arthropod, subclass: Crab, power_sources: [fire, water], effects: ['At the end of your turn, each opponent takes 10 damage.']}
  - {name: Noon Witch, ec: 24, count: 3, type: soldier, health: 17, offense: 9, speed: 2, class: Mammal, subclass: Witch, power_sources: [fire], effects: [Your Events deal 3 extra damage.]}
  - {name: Firebird, ec: 30, count: 3, type: soldier, health: 18, offense: 13, speed: 4, class: Bird, subclass: Phoenix, power_sources: [fire, air], effects: [Flying, 'Whenever this attacks, deal 10 damage to the defending player.']}
  - {name: Tinderbox Hound, ec: 26, count: 4, type: soldier, health: 17, offense: 11, speed: 3, class: Mammal, subclass: Dog, power_sources: [fire], effects: ['Whenever you play an Event, deal 8 damage to target opponent.']}
  - {name: Gingerbread Witch, ec: 27, count: 3, type: soldier, health: 18, offense: 10, defense: 1, speed: 1, class: Mammal, subclass: Witch, power_sources: [fire], effects: ['Sacrifice another Soldier: deal 30 damage to target opponent.']}
  - {name: Dry Lightning, ec: 29, count: 4, type: event, power_sources: [fire, energy], effects: [Deal 18 damage to any target.]}
  - {name: Red-Hot Shoes, ec: 32, count: 3, type: event, power_sources: [fire], effects: [Deal 14 damage to target enemy Soldier and 20 damage to its controller.]}
  - {name: Sirocco, ec: 33, count: 3, type: event, power_sources: [fire, air], effects: [Deal 6 damage to each enemy Soldier and each opponent.]}
  - {name: Strike the Whole Bundle, ec: 39, count: 3, type: event, power_sources: [fire], effects: [Deal 80 damage to target opponent. You take 20 damage.]}
  - {name: St. Elmo's Fire, ec: 27, count: 2, type: event, power_sources: [fire, energy], effects: [Roll a die. Deal 15 times that much damage to target opponent.]}
