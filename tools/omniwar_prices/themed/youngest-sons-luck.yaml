game: omniwar
price_list: standard-2
cards:
  - {name: Youngest Son, ec: 26, count: 4, type: soldier, health: 17, offense: 10, defense: 1, speed: 2, class: Mammal, subclass: Human, power_sources: [force], effects: ['As long as this is equipped, it gets +4 OFF.']}
  - {name: Puss Without Boots, ec: 25, count: 4, type: soldier, health: 15, offense: 10, speed: 4, class: Mammal, subclass: Cat, power_sources: [force], effects: ['When this becomes equipped, draw a card.']}
  - {name: Cobbler's Elf, ec: 21, count: 4, type: soldier, health: 14, offense: 9, speed: 2, class: Mammal, subclass: Elf, power_sources: [earth], effects: [Your Objects cost 4 less.]}
  - {name: Brave Little Tailor, ec: 37, count: 4, type: soldier, health: 17, offense: 10, speed: 3, class: Mammal, subclass: Human, power_sources: [force], effects: [Gets +2 OFF for each Object you control.]}
  - {name: Crone at the Crossroads, ec: 20, count: 3, type: soldier, health: 17, offense: 9, defense: 1, speed: 1, class: Mammal, subclass: Witch, power_sources: [energy], effects: ['When this is played, search your deck for an Object.']}
  - {name: Wandering Tinker, ec: 24, count: 3, type: soldier, health: 18, offense: 10, defense: 1, speed: 2, class: Mammal, subclass: Human, power_sources: [earth], effects: ['When this enters the field, return an Object from your graveyard to your hand.']}
  - {name: Iron Hans, ec: 33, count: 3, type: soldier, health: 26, offense: 14, defense: 2, speed: 2, class: Mammal, subclass: Giant, power_sources: [earth], effects: [Trample]}
  - {name: Seven-League Boots, ec: 22, count: 3, type: object, health: 10, equip: true, power_sources: [air], effects: [Equipped Soldier gets +3 OFF and +5 SPD.]}
  - {name: Cudgel in the Sack, ec: 16, count: 4, type: object, health: 10, equip: true, power_sources: [force], effects: [Equipped Soldier gets +5 OFF., 'Whenever equipped Soldier attacks, deal 4 damage to target enemy Soldier.']}
  - {name: Coat of a Thousand Furs, ec: 12, count: 3, type: object, health: 12, equip: true, power_sources: [earth], effects: [The wearer gets +8 Health and +2 DEF.]}
  - {name: Cap of Mist, ec: 4, count: 2, type: object, health: 8, equip: true, power_sources: [air], effects: [Equipped Soldier can't be blocked and has Hexproof.]}
  - {name: Sword of Sharpness, ec: 25, count: 3, type: object, health: 10, equip: true, power_sources: [force], effects: [Equipped Soldier gets +6 OFF and has First Strike.]}
