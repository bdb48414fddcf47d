game: omniwar
price_list: standard-2
cards:
  - {name: Bellows Apprentice, ec: 18, type: soldier, count: 4, health: 14, offense: 8, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Dwarf, effects: ['When this is played, search your deck for an Equipment card.']}
  - {name: Fjord Shieldmaiden, ec: 25, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 2, power_sources: [ice], class: Mammal, subclass: Human, effects: ['While this is equipped, it has +2 DEF.']}
  - {name: Bear-Shirt, ec: 26, type: soldier, count: 4, health: 19, offense: 12, speed: 3, power_sources: [force], class: Mammal, subclass: Bear, effects: [Must attack each turn if able., 'As long as this is equipped, it has Piercing.']}
  - {name: Master of the Anvil, ec: 24, type: soldier, count: 3, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [fire, earth], class: Mammal, subclass: Dwarf, effects: [Your Objects cost 4 less.]}
  - {name: Barrow Looter, ec: 25, type: soldier, count: 3, health: 16, offense: 10, defense: 1, speed: 3, power_sources: [earth], class: Mammal, subclass: Human, effects: ['When this is played, return an Object from your graveyard to your hand.']}
  - {name: Saga Hero, ec: 26, type: soldier, count: 4, health: 17, offense: 10, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Human, effects: ['Whenever this becomes equipped, draw a card.']}
  - {name: Chooser of the Slain, ec: 34, type: soldier, count: 3, health: 19, offense: 11, defense: 1, speed: 4, power_sources: [air], class: Mammal, subclass: Human, effects: [Flying, Your equipped Soldiers get +2 OFF.]}
  - {name: Short-Handled Hammer, ec: 19, type: object, count: 3, health: 12, defense: 1, power_sources: [energy], equip: true, effects: [Equipped Soldier gets +6 OFF., 'When the equipped Soldier attacks, deal 4 damage to an enemy Soldier.']}
  - {name: Reforged Dragon Sword, ec: 17, type: object, count: 3, health: 12, defense: 1, power_sources: [fire], equip: true, effects: [The bearer gets +5 OFF and ignores DEF.]}
  - {name: Linden Shield, ec: 27, type: object, count: 3, health: 14, defense: 2, power_sources: [earth], equip: true, effects: [Equipped Soldier gets +2 DEF and has Taunt.]}
  - {name: Falcon Cloak, ec: 6, type: object, count: 3, health: 10, power_sources: [air], equip: true, effects: [Equipped Soldier has Flying and +2 SPD.]}
  - {name: Ring That Drips Gold, ec: 8, type: object, count: 3, health: 10, defense: 1, power_sources: [energy], equip: true, effects: [Equipped Soldier has +3 OFF and lifelink.]}
