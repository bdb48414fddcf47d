game: omniwar
price_list: standard-2
cards:
  - {name: Dad With a Plan, ec: 27, type: soldier, count: 4, health: 18, offense: 9, defense: 1, speed: 3, power_sources: [earth], class: Mammal, subclass: Handyman, effects: ['As long as this is equipped, it gets +4 ATK.']}
  - {name: Hardware Store Clerk, ec: 20, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Handyman, effects: ['When this enters the field, search your deck for an Equipment card and add it to your hand.']}
  - {name: Eager Apprentice, ec: 22, type: soldier, count: 4, health: 15, offense: 9, speed: 4, power_sources: [air], class: Mammal, subclass: Handyman, effects: ['Whenever this becomes equipped, draw a card.']}
  - {name: Neighbour Who Borrows Things, ec: 24, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 3, power_sources: [water], class: Mammal, subclass: Handyman, effects: ['When this is summoned, return an Object from your graveyard to your hand.']}
  - {name: 'Grandma Ruth, Master Joiner', ec: 33, type: soldier, count: 3, health: 18, offense: 8, defense: 1, speed: 2, power_sources: [force], class: Mammal, subclass: Handyman, effects: [Equipped Soldiers you control get +2 ATK and +1 DEF.]}
  - {name: Shed Hoarder, ec: 30, type: soldier, count: 3, health: 19, offense: 5, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Handyman, effects: [This gets +3 ATK for each Object you control.]}
  - {name: Trade-Discount Terry, ec: 30, type: soldier, count: 3, health: 18, offense: 10, defense: 1, speed: 3, power_sources: [energy], class: Mammal, subclass: Handyman, effects: [Your Objects cost 5 less to play.]}
  - {name: Sledgehammer, ec: 19, type: object, count: 3, equip: true, health: 12, defense: 1, power_sources: [force], effects: [Equipped Soldier gets +9 ATK and -1 SPD and has trample.]}
  - {name: Nail Gun, ec: 13, type: object, count: 3, equip: true, health: 10, power_sources: [air], effects: [Equipped Soldier gets +3 ATK., 'Whenever equipped Soldier attacks, deal 5 damage to any target.']}
  - {name: Hard Hat, ec: 10, type: object, count: 3, equip: true, health: 12, defense: 2, power_sources: [earth], effects: [Equipped Soldier gets +2 DEF and +6 Health.]}
  - {name: Duct Tape, ec: 8, type: object, count: 2, equip: true, health: 8, power_sources: [water], effects: ['If equipped Soldier would be destroyed, destroy Duct Tape instead.']}
  - {name: Cordless Drill, ec: 13, type: object, count: 3, equip: true, health: 10, defense: 1, power_sources: [energy], effects: [Equipped Soldier gets +3 ATK and +2 SPD and ignores DEF.]}
  - {name: 'Measure Once, Cut Twice', ec: 5, type: event, count: 2, power_sources: [fire], effects: [Target equipped Soldier gains double strike until end of turn.]}
