game: omniwar
price_list: standard-2
cards:
  - {name: Hall Monitor, ec: 27, type: soldier, count: 4, health: 18, offense: 7, defense: 1, speed: 2, class: Bird, subclass: Goose, power_sources: [force], effects: [Taunt]}
  - {name: Shushing Librarian, ec: 23, type: soldier, count: 4, health: 17, offense: 10, defense: 1, speed: 2, class: Bird, subclass: Owl, power_sources: [air], effects: ['Battlecry: Silence an enemy minion.']}
  - {name: Droning Professor, ec: 24, type: soldier, count: 3, health: 21, offense: 11, defense: 1, speed: 1, class: Reptile, subclass: Tortoise, power_sources: [air], effects: ['When this is played, flip a coin. If heads, target enemy Soldier is now Asleep.']}
  - {name: School Nurse, ec: 24, type: soldier, count: 3, health: 18, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Seal, power_sources: [water], effects: ['Once during your turn, you may heal 6 damage from 1 of your Soldiers.']}
  - {name: Vice Principal Viper, ec: 27, type: soldier, count: 3, health: 14, offense: 7, defense: 1, speed: 2, class: Reptile, subclass: Snake, power_sources: [force], effects: ['Battlecry: Return an enemy minion that costs 20 or less to its owner''s hand.']}
  - {name: Strict Examiner, ec: 25, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 2, class: Bird, subclass: Heron, power_sources: [ice], effects: ['Battlecry: Give an enemy minion -3 Attack permanently.']}
  - {name: Teacher's Pet, ec: 26, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Dog, power_sources: [air], effects: ['Whenever you cast a spell, draw a card.']}
  - {name: The Headmistress, ec: 37, type: soldier, count: 2, health: 23, offense: 11, defense: 1, speed: 2, class: Bird, subclass: Eagle, power_sources: [force], effects: [Enemy minions have -2 Attack.]}
  - {name: Expelled!, ec: 37, type: event, count: 3, power_sources: [force], effects: [Banish an enemy minion.]}
  - {name: Pop Quiz, ec: 26, type: event, count: 3, power_sources: [energy], effects: [Deal 6 damage to all enemy minions.]}
  - {name: See Me After Class, ec: 12, type: event, count: 3, power_sources: [ice], effects: [Choose an enemy minion. It can't attack or block until the end of your opponent's next turn. Draw a card.]}
  - {name: No Phones in Class, ec: 9, type: event, count: 2, power_sources: [force], effects: [Counter an enemy spell.]}
  - {name: Study Hall, ec: 12, type: event, count: 3, power_sources: [water], effects: [Draw 2 cards and gain 20 life.]}
