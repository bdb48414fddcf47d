game: omniwar
price_list: standard-2
cards:
  - {name: Warm Front, ec: 24, count: 4, type: soldier, health: 16, offense: 10, speed: 3, class: Bird, subclass: Cloud, power_sources: [air, fire], effects: ['When this is played, you may search your deck for Cold Front.']}
  - {name: Cold Front, ec: 24, count: 4, type: soldier, health: 18, offense: 10, defense: 1, speed: 2, class: Bird, subclass: Cloud, power_sources: [air, ice], effects: ['When this is played, target enemy Soldier gets -4 OFF until your next turn.']}
  - {name: Riptide Eel, ec: 24, count: 4, type: soldier, health: 15, offense: 11, speed: 3, class: Fish, subclass: Eel, power_sources: [water], effects: ['When this is sacrificed, draw a card.']}
  - {name: Trench Squid, ec: 24, count: 4, type: soldier, health: 19, offense: 10, defense: 1, speed: 2, class: Mollusca, subclass: Squid, power_sources: [water], effects: ['When this is attacked, the attacker gets -2 OFF this turn.']}
  - {name: Little Raincloud, ec: 15, count: 4, type: soldier, health: 11, offense: 7, speed: 2, class: Bird, subclass: Cloud, power_sources: [air, water], effects: ['When this leaves the field, create a 4/4 Puddle token.']}
  - {name: Weather Witch, ec: 25, count: 4, type: soldier, health: 17, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Witch, power_sources: [air], effects: ['Once per turn, you may play a Fusion from your Reserve.']}
  - {name: Albatross, ec: 25, count: 4, type: soldier, health: 17, offense: 11, speed: 3, class: Bird, subclass: Albatross, power_sources: [air], effects: [Flying]}
  - {name: Sunken Bell, ec: 8, count: 4, type: event, power_sources: [water], effects: ['Return a Soldier from your graveyard to your hand, then draw a card.']}
  - {name: The Meeting of Waters, ec: 8, count: 4, type: event, power_sources: [water], effects: [Play a Fusion Soldier from your Reserve. Draw a card.]}
  - {name: Forked Lightning, ec: 27, count: 4, type: event, power_sources: [energy], effects: [Deal 9 damage to up to two target enemy Soldiers.]}
  - {name: Thunderhead Roc, ec: 30, count: 2, type: soldier, health: 34, offense: 20, defense: 2, speed: 5, class: Bird, subclass: Roc, power_sources: [air, energy], zone: reserve, reserve: fusion, forms: [Warm Front, Cold Front], effects: [Flying, 'When this is played, deal 6 damage to each enemy Soldier.']}
  - {name: Maelstrom Kraken, ec: 35, count: 2, type: soldier, health: 40, offense: 20, defense: 2, speed: 3, class: Mollusca, subclass: Squid, power_sources: [water], zone: reserve, reserve: fusion, forms: [Riptide Eel, Trench Squid], effects: ['When this is played, return target enemy Soldier to its owner''s hand.']}
  - {name: Old Man Monsoon, ec: 22, count: 2, type: soldier, health: 32, offense: 17, defense: 1, speed: 3, class: Bird, subclass: Cloud, power_sources: [air, water], zone: reserve, reserve: fusion, forms: any 2 Clouds, effects: ['At the start of your turn, heal 4 damage from all your Soldiers.']}
