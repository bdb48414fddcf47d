game: omniwar
price_list: standard-2
cards:
  - {name: Hapless Customer, ec: 24, type: soldier, count: 4, power_sources: [Earth], health: 17, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Human, effects: ["When this dies, draw a card."]}
  - {name: Magpie Broker, ec: 20, type: soldier, count: 3, power_sources: [Air], health: 13, offense: 8, speed: 3, class: Bird, subclass: Magpie, effects: [Flying, "Whenever you play an Object, gain 8 Energy."]}
  - {name: Haunted Mannequin, ec: 33, type: soldier, count: 4, power_sources: [Force], health: 26, offense: 6, defense: 2, speed: 2, class: Construct, subclass: Doll, effects: ["Equipped Soldiers you control get +2 OFF."]}
  - {name: Repo Ogre, ec: 31, type: soldier, count: 3, power_sources: [Earth], health: 24, offense: 14, defense: 1, speed: 2, class: Mammal, subclass: Ogre, effects: ["When this is played, you may destroy target Object."]}
  - {name: Stockroom Gremlin, ec: 19, type: soldier, count: 3, power_sources: [Fire], health: 13, offense: 9, speed: 3, class: Reptile, subclass: Gremlin, effects: ["Sacrifice an Object: this gets +8 OFF until end of turn."]}
  - {name: Thirsty Sabre, ec: 11, type: object, count: 4, power_sources: [Fire], health: 10, equip: true, effects: ["Equipped Soldier gets +5 OFF and has Lifelink."]}
  - {name: Crown of Bad Ideas, ec: 20, type: object, count: 3, power_sources: [Energy], health: 10, equip: true, effects: ["Equipped Soldier gets +12 OFF and must attack each turn if able.", "At the start of your turn, you lose 10 Energy."]}
  - {name: Dead Man's Coat, ec: 8, type: object, count: 3, power_sources: [Ice], health: 12, equip: true, effects: ["If the equipped Soldier would be destroyed, destroy this instead."]}
  - {name: Restless Slippers, ec: 8, type: object, count: 4, power_sources: [Air], health: 8, equip: true, effects: ["Equipped Soldier gets +3 SPD and can't block."]}
  - {name: Twin-Faced Dagger, ec: 13, type: object, count: 3, power_sources: [Force], health: 8, equip: true, effects: ["The equipped Soldier has Double Strike and gets -2 DEF."]}
  - {name: No Refunds, ec: 31, type: event, count: 3, power_sources: [Force], effects: ["Sacrifice an Object to destroy target enemy Soldier."]}
  - {name: Clearance Sale, ec: 13, type: event, count: 3, power_sources: [Energy], effects: ["Draw two cards.", "The next Object you play this turn costs 10 less."]}
