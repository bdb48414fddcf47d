game: omniwar
price_list: standard-2
cards:
  - {name: Forge Apprentice, ec: 21, type: soldier, count: 4, power_sources: [Fire], health: 14, offense: 9, speed: 3, class: Mammal, subclass: Badger, effects: ["When this is played, search your deck for an Object."]}
  - {name: Sett Guard, ec: 25, type: soldier, count: 4, power_sources: [Fire], health: 24, offense: 11, defense: 2, speed: 1, class: Mammal, subclass: Badger}
  - {name: Stoat Duellist, ec: 31, type: soldier, count: 4, power_sources: [Fire], health: 15, offense: 12, speed: 6, class: Mammal, subclass: Stoat, effects: ["While this card is equipped, it gets +4 OFF."]}
  - {name: Master Smith, ec: 29, type: soldier, count: 4, power_sources: [Fire], health: 20, offense: 11, defense: 1, speed: 1, class: Mammal, subclass: Badger, effects: ["Your Objects cost 4 less."]}
  - {name: Honey Badger, ec: 31, type: soldier, count: 4, power_sources: [Fire], health: 22, offense: 16, speed: 3, class: Mammal, subclass: Badger}
  - {name: Otter Squire, ec: 25, type: soldier, count: 4, power_sources: [Fire], health: 16, offense: 10, speed: 3, class: Mammal, subclass: Otter, effects: ["Whenever this becomes equipped, draw a card."]}
  - {name: Broad Axe, ec: 12, type: object, count: 4, power_sources: [Fire], health: 10, equip: true, effects: ["Equipped Soldier gets +7 OFF."]}
  - {name: Riveted Mail, ec: 16, type: object, count: 4, power_sources: [Fire], health: 12, defense: 1, equip: true, effects: ["The equipped Soldier gains 3 DEF and 5 Health."]}
  - {name: Thirsty Dirk, ec: 8, type: object, count: 4, power_sources: [Fire], health: 8, equip: true, effects: ["Equipped Soldier gets +3 OFF and has lifesteal."]}
  - {name: Hammer Blow, ec: 29, type: event, count: 4, power_sources: [Fire], effects: ["Deal 16 damage to target Soldier."]}
