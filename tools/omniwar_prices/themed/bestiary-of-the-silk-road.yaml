game: omniwar
price_list: standard-2
cards:
  - {name: Persian Lion, ec: 24, type: soldier, count: 4, health: 17, offense: 11, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Lion, effects: ['When this attacks, it gets +2 OFF this turn.']}
  - {name: Altai Eagle, ec: 21, type: soldier, count: 4, health: 13, offense: 9, speed: 4, power_sources: [air], class: Bird, subclass: Eagle, effects: [Flying]}
  - {name: Pamir Goat, ec: 20, type: soldier, count: 4, health: 17, offense: 8, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Goat, effects: ['When this is played, draw a card.']}
  - {name: Dune Viper, ec: 13, type: soldier, count: 4, health: 11, offense: 6, speed: 3, power_sources: [earth], class: Reptile, subclass: Snake, effects: ['When this damages a Soldier, that Soldier gets Poison 2.']}
  - {name: Oasis Scorpion, ec: 28, type: soldier, count: 4, health: 14, offense: 9, defense: 2, speed: 2, power_sources: [earth], class: Arthropod, subclass: Scorpion, effects: [First strike]}
  - {name: Bactrian Guide, ec: 23, type: soldier, count: 4, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Camel, effects: ['When this is played, choose one: search your deck for a Lion Soldier; or search your deck for an Eagle Soldier.']}
  - {name: Samarkand Alchemist, ec: 24, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [energy], class: Mammal, subclass: Human, effects: ['Trigger: play a Fusion card from your Reserve.']}
  - {name: Traveller's Tall Tale, ec: 8, type: event, count: 5, power_sources: [energy], effects: ['Play a Fusion from your Reserve, then draw a card.']}
  - {name: Caravanserai, ec: 15, type: object, count: 3, health: 18, defense: 1, power_sources: [earth], effects: [Your Fusions cost 5 less., 'At the start of your turn, heal 4 damage from a friendly Soldier.']}
  - {name: Retrace the Route, ec: 8, type: event, count: 4, power_sources: [air], effects: [Return up to two Soldiers from your graveyard to your hand.]}
  - {name: Gold-Guarding Griffin, ec: 16, type: soldier, count: 2, health: 30, offense: 18, defense: 2, speed: 5, power_sources: [air, fire], class: Mammal, subclass: Griffin, zone: reserve, reserve: fusion, forms: [Persian Lion, Altai Eagle], effects: [Flying]}
  - {name: Chimera, ec: 22, type: soldier, count: 2, health: 36, offense: 20, defense: 2, speed: 4, power_sources: [fire], class: Mammal, subclass: Chimera, zone: reserve, reserve: fusion, forms: [Persian Lion, Pamir Goat, Dune Viper], effects: ['When this is Fusion Summoned, deal 6 damage to each enemy Soldier.']}
  - {name: Manticore, ec: 15, type: soldier, count: 2, health: 30, offense: 17, defense: 2, speed: 4, power_sources: [fire, earth], class: Mammal, subclass: Manticore, zone: reserve, reserve: fusion, forms: [Persian Lion, Oasis Scorpion], effects: ['When this attacks, poison an enemy Soldier for 3.']}
  - {name: Qilin, ec: 19, type: soldier, count: 2, health: 28, offense: 15, defense: 2, speed: 3, power_sources: [energy], class: Mammal, subclass: Qilin, zone: reserve, reserve: fusion, forms: [any 2 Mammals], effects: [Lifelink, 'When this is played, fully heal your other Soldiers.']}
