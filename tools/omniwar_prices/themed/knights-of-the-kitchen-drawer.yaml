game: omniwar
price_list: standard-2
cards:
  - {name: Thimble Squire, ec: 22, type: soldier, count: 4, health: 14, offense: 8, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Mouse, effects: ['While this is equipped, it gets +3 OFF.']}
  - {name: Magpie Quartermaster, ec: 19, type: soldier, count: 4, health: 15, offense: 8, speed: 3, power_sources: [air], class: Bird, subclass: Magpie, effects: ['When this is played, search your deck for an Object and put it into your hand.']}
  - {name: Sir Crumb, ec: 25, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Mouse, effects: ['Whenever this becomes equipped, draw a card.']}
  - {name: Mole Tinsmith, ec: 25, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [earth, fire], class: Mammal, subclass: Mole, effects: [Your Objects cost 4 less.]}
  - {name: Packrat Scavenger, ec: 22, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Rat, effects: ['When this is played, return an Object from your graveyard to your hand.']}
  - {name: Dame Hazel the Overdressed, ec: 35, type: soldier, count: 3, health: 19, offense: 8, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Squirrel, effects: [This gets +3 OFF for each equipped Object you control.]}
  - {name: Hedgehog Marshal, ec: 34, type: soldier, count: 3, health: 19, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Hedgehog, effects: [Equipped Soldiers you control get +2 DEF.]}
  - {name: Butter Knife of Destiny, ec: 13, type: object, count: 4, health: 12, power_sources: [force], equip: true, effects: [Equipped Soldier gets +7 OFF.]}
  - {name: Bottle Cap Buckler, ec: 28, type: object, count: 3, health: 14, power_sources: [earth], equip: true, effects: [Equipped Soldier gets +3 DEF and has taunt.]}
  - {name: Tea Towel Cape, ec: 6, type: object, count: 3, health: 10, power_sources: [air], equip: true, effects: [Equipped Soldier has flying and +2 SPD.]}
  - {name: Birthday Candle Lance, ec: 12, type: object, count: 3, health: 10, power_sources: [fire], equip: true, effects: [Equipped Soldier gets +3 OFF., 'Whenever equipped Soldier attacks, deal 4 damage to target enemy Soldier.']}
  - {name: Eggcup Helm, ec: 11, type: object, count: 3, health: 10, power_sources: [earth], equip: true, effects: [Equipped Soldier gets +6 Health., 'If equipped Soldier would die, destroy this instead.']}
