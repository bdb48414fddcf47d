game: omniwar
price_list: standard-2
cards:
  - {name: Eager Squire, ec: 18, type: soldier, count: 4, power_sources: [force], health: 14, offense: 8, defense: 1, speed: 2, class: Mammal, subclass: Human, effects: ['When this is summoned, search your deck for an Object and add it to your hand.']}
  - {name: Oathsworn Lancer, ec: 30, type: soldier, count: 4, power_sources: [force], health: 18, offense: 10, defense: 1, speed: 3, class: Mammal, subclass: Knight, effects: ['While this card is equipped, it has First Strike.']}
  - {name: Deepforge Smith, ec: 24, type: soldier, count: 4, power_sources: [fire, earth], health: 18, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Dwarf, effects: [Your Objects cost 4 less.]}
  - {name: Dawn Griffin, ec: 26, type: soldier, count: 4, power_sources: [air], health: 17, offense: 10, defense: 1, speed: 3, class: Bird, subclass: Griffin, effects: [Flying, 'Whenever this becomes equipped, draw a card.']}
  - {name: Battlefield Magpie, ec: 23, type: soldier, count: 3, power_sources: [air], health: 14, offense: 9, speed: 4, class: Bird, subclass: Magpie, effects: ['When this enters the field, return an Object from your graveyard to your hand.']}
  - {name: Elven Banner-Captain, ec: 31, type: soldier, count: 4, power_sources: [earth], health: 17, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Elf, effects: [Equipped Soldiers you control get +3 ATK.]}
  - {name: Dame Isaude of the Nine Blades, ec: 39, type: soldier, count: 3, power_sources: [force, fire], health: 20, offense: 10, defense: 1, speed: 3, class: Mammal, subclass: Knight, effects: [This gets +2 ATK for each Object equipped to it.]}
  - {name: 'Daybreak, the Singing Sword', ec: 15, type: object, count: 4, power_sources: [fire], health: 10, equip: true, effects: [Equipped Soldier gets +7 ATK and has Piercing.]}
  - {name: Troll-Hide Shield, ec: 28, type: object, count: 3, power_sources: [earth], health: 14, equip: true, effects: [The equipped Soldier gains 3 DEF and Taunt.]}
  - {name: Vow-Lance, ec: 19, type: object, count: 2, power_sources: [force], health: 10, equip: true, effects: [Equip only to a Knight., The equipped Soldier gets +5 ATK and +2 SPD., 'When the equipped Soldier destroys a Soldier by battle, draw a card.']}
  - {name: Phoenix-Feather Cloak, ec: 9, type: object, count: 3, power_sources: [fire, air], health: 8, equip: true, effects: [The wearer has Flying., 'If the equipped Soldier would be destroyed, destroy this card instead.']}
  - {name: Hurl the Anvil, ec: 23, type: event, count: 2, power_sources: [earth], effects: [Sacrifice an Object to deal 20 damage to target enemy Soldier.]}
