game: omniwar
price_list: standard-2
cards:
  - {name: Cubicle Squire, type: soldier, count: 4, health: 16, offense: 8, defense: 1, speed: 2, power_sources: [force], class: Mammal, subclass: Human, effects: ['While this is equipped, it gets +4 OFF.']}
  - {name: Keeper of the Key, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Human, effects: ['When this is played, search your deck for an Object.']}
  - {name: Dame Brenda of Payroll, type: soldier, count: 3, health: 20, offense: 11, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Human, effects: [Your equipped Soldiers get +2 DEF.]}
  - {name: Helpdesk Blacksmith, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [energy], class: Mammal, subclass: Human, effects: [Your Objects cost 4 less.]}
  - {name: Night Janitor, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Human, effects: ['When this is played, return an Object from your graveyard to your hand.']}
  - {name: Pen Hoarder, type: soldier, count: 4, health: 18, offense: 8, defense: 1, speed: 3, power_sources: [air], class: Bird, subclass: Magpie, effects: [This gets +2 OFF for each Object you control.]}
  - {name: Unboxing Enthusiast, type: soldier, count: 3, health: 17, offense: 10, speed: 3, power_sources: [fire], class: Mammal, subclass: Human, effects: ['When this is equipped, draw a card.']}
  - {name: Stapler of Destiny, type: object, equip: true, count: 4, health: 12, power_sources: [force], effects: [The equipped Soldier gets +7 OFF and has Piercing.]}
  - {name: Ring Binder Armour, type: object, equip: true, count: 3, health: 15, power_sources: [earth], effects: [The equipped Soldier gets +6 Health and +2 DEF.]}
  - {name: Swivel Chair Steed, type: object, equip: true, count: 3, health: 12, power_sources: [air], effects: [The equipped Soldier gets +3 OFF and +4 SPD.]}
  - {name: Rubber Band Longbow, type: object, equip: true, count: 3, health: 10, power_sources: [air], effects: ['When the equipped Soldier attacks, deal 6 damage to target enemy Soldier.']}
  - {name: Paper Cut, type: event, count: 3, power_sources: [force], effects: [Deal 14 damage to target enemy Soldier.]}
