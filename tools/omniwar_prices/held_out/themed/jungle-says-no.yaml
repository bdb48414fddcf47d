game: omniwar
price_list: standard-2
cards:
  - {name: Strangler Fig, type: soldier, count: 3, health: 18, offense: 5, defense: 1, speed: 1, power_sources: [earth], class: Plant, subclass: Tree, effects: ['When this is played, target enemy Soldier can''t attack until this leaves the field.']}
  - {name: Dart Frog, type: soldier, count: 4, health: 13, offense: 7, speed: 3, power_sources: [water], class: Amphibian, subclass: Frog, effects: ['When this is played, target enemy Soldier gets Poison 4.']}
  - {name: Unhurried Sloth, type: soldier, count: 3, health: 22, offense: 8, defense: 2, power_sources: [earth], class: Mammal, subclass: Sloth, effects: [Enemy Soldiers get -1 SPD.]}
  - {name: Mossback Tortoise, type: soldier, count: 4, health: 20, offense: 7, defense: 3, power_sources: [earth], class: Reptile, subclass: Tortoise, effects: [Taunt]}
  - {name: Pickpocket Capuchin, type: soldier, count: 3, health: 15, offense: 9, speed: 3, power_sources: [air], class: Mammal, subclass: Monkey, effects: ['When this is played, target opponent discards a card at random.']}
  - {name: Gossiping Macaw, type: soldier, count: 3, health: 14, offense: 8, speed: 3, power_sources: [air], class: Bird, subclass: Parrot, effects: [Flying, 'When this is played, draw a card.']}
  - {name: Patient Anaconda, type: soldier, count: 3, health: 20, offense: 10, defense: 1, speed: 1, power_sources: [water], class: Reptile, subclass: Snake, effects: ['When this is played, destroy target enemy Soldier with EC 20 or less.']}
  - {name: Midnight Jaguar, type: soldier, count: 3, health: 23, offense: 15, defense: 1, speed: 5, power_sources: [force], class: Mammal, subclass: Cat, effects: [Hexproof]}
  - {name: Quicksand, type: event, count: 4, power_sources: [earth], effects: [Destroy target enemy Soldier.]}
  - {name: Walking in Circles, type: event, count: 3, power_sources: [air], effects: [Return target enemy Soldier with EC 25 or less to its owner's hand.]}
  - {name: Monsoon, type: event, count: 2, power_sources: [water], effects: [Deal 8 damage to all enemy Soldiers.]}
  - {name: Howler Heckle, type: event, count: 2, power_sources: [air], effects: [Counter target Event.]}
  - {name: Mosquito Pond, type: object, count: 3, health: 14, power_sources: [water], effects: ['When an opponent plays a Soldier: deal 3 damage to the played card.']}
