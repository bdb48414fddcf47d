game: omniwar
price_list: standard-2
cards:
  - {name: Captain Kung-Fu Grip, ec: 28, type: soldier, count: 4, health: 17, offense: 10, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Doll, effects: ['While this is equipped, it gets +4 OFF.']}
  - {name: Dress-Up Dinosaur, ec: 35, type: soldier, count: 4, health: 20, offense: 10, defense: 1, speed: 2, power_sources: [earth], class: Reptile, subclass: Dinosaur, effects: [This gets +2 OFF for each Equipment attached to it.]}
  - {name: Toy Box Rummager, ec: 23, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 3, power_sources: [earth], class: Mammal, subclass: Monkey, effects: ['When this is played, search your deck for an Equipment card and add it to your hand.']}
  - {name: Workshop Beaver, ec: 22, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Beaver, effects: [Your Objects cost 3 less to play.]}
  - {name: Paper Doll Duelist, ec: 25, type: soldier, count: 4, health: 14, offense: 10, speed: 5, power_sources: [air], class: Mammal, subclass: Doll, effects: ['Whenever you equip this, draw a card.']}
  - {name: Sergeant Spud, ec: 27, type: soldier, count: 3, health: 20, offense: 11, defense: 1, speed: 2, power_sources: [earth], class: Plant, subclass: Potato, effects: [Equipped Soldiers you control have Piercing.]}
  - {name: Under-the-Sofa Cat, ec: 27, type: soldier, count: 3, health: 16, offense: 10, defense: 1, speed: 4, power_sources: [air], class: Mammal, subclass: Cat, effects: ['When this is played, return an Object from your graveyard to your hand.']}
  - {name: Foam Sword, ec: 13, type: object, count: 4, health: 10, power_sources: [force], equip: true, effects: [Equipped Soldier gets +7 OFF.]}
  - {name: Saucepan Helmet, ec: 27, type: object, count: 3, health: 12, power_sources: [earth], equip: true, effects: [The wearer gets +3 DEF and has Taunt.]}
  - {name: Bath Towel Cape, ec: 11, type: object, count: 3, health: 8, power_sources: [air], equip: true, effects: ['Equipped Soldier gets +3 OFF, +2 SPD and Flying.']}
  - {name: Suction Dart Blaster, ec: 10, type: object, count: 3, health: 10, power_sources: [energy], equip: true, effects: ['Whenever the equipped Soldier attacks, deal 6 damage to target enemy Soldier.']}
  - {name: Original Packaging, ec: 8, type: object, count: 2, health: 8, power_sources: [force], equip: true, effects: ['If the equipped Soldier would die, destroy this instead.']}
