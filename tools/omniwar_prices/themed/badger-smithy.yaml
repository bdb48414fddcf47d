game: omniwar
price_list: standard-2
cards:
  - {name: Bellows Boy, ec: 13, type: soldier, count: 4, power_sources: [Fire], health: 11, offense: 6, speed: 2, class: Mammal, subclass: Badger, effects: ["When this is played, search your deck for an Object."]}
  - {name: Sett Guard, ec: 25, type: soldier, count: 4, power_sources: [Earth], health: 17, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Badger, effects: ["While this is equipped, it gets +2 DEF."]}
  - {name: Otter Duelist, ec: 23, type: soldier, count: 4, power_sources: [Water], health: 13, offense: 9, speed: 4, class: Mammal, subclass: Otter, effects: ["When this becomes equipped, draw a card."]}
  - {name: Forgemother Brock, ec: 27, type: soldier, count: 3, power_sources: [Fire], health: 17, offense: 8, defense: 1, speed: 2, class: Mammal, subclass: Badger, effects: ["Your Objects cost 4 less."]}
  - {name: Mole Salvager, ec: 20, type: soldier, count: 3, power_sources: [Earth], health: 15, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Mole, effects: ["When this is played, return an Object from your graveyard to your hand."]}
  - {name: Thane Ironstripe, ec: 37, type: soldier, count: 2, power_sources: [Force], health: 25, offense: 14, defense: 2, speed: 3, class: Mammal, subclass: Badger, effects: ["While this is equipped, it gets +5 OFF."]}
  - {name: Riverstone Axe, ec: 11, type: object, count: 4, power_sources: [Earth], health: 10, defense: 1, equip: true, effects: ["Equipped Soldier gets +6 OFF."]}
  - {name: Kettle Helm, ec: 13, type: object, count: 4, power_sources: [Force], health: 12, defense: 2, equip: true, effects: ["Equipped Soldier gets +6 Health and +2 DEF."]}
  - {name: Hobnail Boots, ec: 8, type: object, count: 3, power_sources: [Air], health: 8, equip: true, effects: ["Equipped Soldier gets +2 SPD and has Trample."]}
  - {name: Heartcoal Hammer, ec: 26, type: object, count: 2, power_sources: [Fire], health: 14, defense: 2, equip: true, effects: ["Equip only to a Badger.", "Equipped Soldier gets +8 OFF.", "When the equipped Soldier attacks, deal 4 damage to target enemy Soldier."]}
  - {name: Shower of Sparks, ec: 31, type: event, count: 4, power_sources: [Fire], effects: ["Deal 5 damage to target enemy Soldier for each Object you control."]}
  - {name: Quench, ec: 11, type: event, count: 3, power_sources: [Water], effects: ["Heal all damage from target friendly Soldier. It gets +1 DEF permanently."]}
