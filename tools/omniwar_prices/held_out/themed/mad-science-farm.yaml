game: omniwar
price_list: standard-2
cards:
  - {name: Volunteer Hen, type: soldier, count: 4, health: 12, offense: 7, speed: 3, power_sources: [air], class: Bird, subclass: Chicken, effects: ['When this is played, draw a card.']}
  - {name: Guinea Pig Pig, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Pig, effects: ['When this leaves the field, gain 20 Energy.']}
  - {name: Static Sheep, type: soldier, count: 4, health: 16, offense: 8, defense: 1, speed: 2, power_sources: [energy], class: Mammal, subclass: Sheep, effects: ['When this is played, deal 5 damage to target enemy Soldier.']}
  - {name: Glowing Cow, type: soldier, count: 4, health: 21, offense: 9, defense: 1, speed: 1, power_sources: [energy], class: Mammal, subclass: Cow, effects: [Regenerate 3]}
  - {name: Unlicensed Goose, type: soldier, count: 4, health: 15, offense: 11, speed: 4, power_sources: [water], class: Bird, subclass: Goose}
  - {name: Professor Turnip, type: soldier, count: 4, health: 16, offense: 8, defense: 1, speed: 2, power_sources: [earth], class: Plant, subclass: Turnip, effects: ['Once per turn, you may play a Fusion from your Reserve.']}
  - {name: Lab Collie, type: soldier, count: 4, health: 16, offense: 9, speed: 3, power_sources: [force], class: Mammal, subclass: Dog, effects: ['When this is played, search your deck for a Soldier.']}
  - {name: Lightning Hits the Barn, type: event, count: 4, power_sources: [energy], effects: [Play a Fusion from your Reserve. Draw a card.]}
  - {name: Splice-o-Matic Churn, type: object, count: 4, health: 18, power_sources: [energy], effects: ['Trigger: play a Fusion from your Reserve.', Your Fusions get +3 OFF.]}
  - {name: Runaway Tractor, type: event, count: 4, power_sources: [force], effects: [Deal 17 damage to target enemy Soldier.]}
  - {name: Ham with Wings, type: soldier, zone: reserve, reserve: fusion, forms: [Volunteer Hen, Guinea Pig Pig], count: 2, health: 30, offense: 18, defense: 1, speed: 5, power_sources: [air, earth], class: Mammal, subclass: Pig, effects: [Flying, 'When this is played, draw a card.']}
  - {name: Thundermoo, type: soldier, zone: reserve, reserve: fusion, forms: [Static Sheep, Glowing Cow], count: 2, health: 34, offense: 17, defense: 2, speed: 2, power_sources: [energy], class: Mammal, subclass: Cow, effects: ['When this is played, deal 6 damage to all enemy Soldiers.']}
  - {name: Honk Hydra, type: soldier, zone: reserve, reserve: fusion, forms: any 2 Birds, count: 2, health: 25, offense: 12, defense: 1, speed: 4, power_sources: [water, air], class: Bird, subclass: Goose, effects: [Double Strike]}
  - {name: The Mixed Grill, type: soldier, zone: reserve, reserve: fusion, forms: any 2 Mammals, count: 2, health: 30, offense: 18, defense: 2, speed: 3, power_sources: [fire, earth], class: Mammal, subclass: Chimera, effects: [Trample]}
