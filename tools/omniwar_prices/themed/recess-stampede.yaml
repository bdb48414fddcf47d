game: omniwar
price_list: standard-2
cards:
  - {name: Line Leader, ec: 24, type: soldier, count: 4, health: 16, offense: 9, speed: 3, class: Mammal, subclass: Mouse, power_sources: [earth], effects: ['Battlecry: Summon a 4/4 Kindergartner.']}
  - {name: The Hamster Twins, ec: 29, type: soldier, count: 4, health: 9, offense: 6, speed: 2, class: Mammal, subclass: Hamster, power_sources: [earth], effects: ['Battlecry: Summon a copy of this minion.']}
  - {name: Show-and-Tell Kid, ec: 23, type: soldier, count: 4, health: 17, offense: 10, speed: 2, class: Mammal, subclass: Rabbit, power_sources: [earth], effects: ['Deathrattle: Summon two 3/3 Class Pet tokens.']}
  - {name: Bus Driver Badger, ec: 26, type: soldier, count: 3, health: 16, offense: 8, defense: 1, speed: 1, class: Mammal, subclass: Badger, power_sources: [earth], effects: ['When this is played, summon two 4/4 Kindergartners.']}
  - {name: Tag Champion, ec: 22, type: soldier, count: 4, health: 15, offense: 7, speed: 5, class: Mammal, subclass: Hare, power_sources: [air], effects: ['Whenever you summon a minion, this gains +1 Attack permanently.']}
  - {name: Gym Teacher, ec: 27, type: soldier, count: 3, health: 16, offense: 7, defense: 1, speed: 2, class: Mammal, subclass: Moose, power_sources: [force], effects: [Your tokens have +3 Attack.]}
  - {name: Lunch Lady Llama, ec: 24, type: soldier, count: 3, health: 19, offense: 10, defense: 1, speed: 2, class: Mammal, subclass: Llama, power_sources: [earth], effects: ['Battlecry: Gain 10 life for each minion you control.']}
  - {name: King of the Jungle Gym, ec: 26, type: soldier, count: 3, health: 17, offense: 6, defense: 1, speed: 3, class: Mammal, subclass: Monkey, power_sources: [earth], effects: [This gets +2 Attack for each other Soldier you control.]}
  - {name: Classroom Door, ec: 16, type: object, count: 2, health: 16, power_sources: [earth], effects: ['At the start of your turn, summon two 4/4 Kindergartners.']}
  - {name: The Bell Rings, ec: 23, type: event, count: 4, power_sources: [energy], effects: [Summon three 4/4 Kindergartners.]}
  - {name: Dodgeball Barrage, ec: 17, type: event, count: 3, power_sources: [force], effects: [Deal 5 damage to an enemy minion for each minion you control.]}
  - {name: Sugar Rush, ec: 10, type: event, count: 3, power_sources: [energy], effects: [Your minions get +3 Attack and +3 Speed until end of turn.]}
