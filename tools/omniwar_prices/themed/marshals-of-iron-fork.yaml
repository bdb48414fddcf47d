game: omniwar
price_list: standard-2
cards:
  - {name: Green Deputy, ec: 26, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Human, effects: ['While this is equipped, it gets +3 OFF.']}
  - {name: Town Gunsmith, ec: 22, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Human, effects: ['When this is played, search your deck for an Equipment card and put it into your hand.']}
  - {name: Marshal Ada Flint, ec: 25, type: soldier, count: 3, health: 18, offense: 9, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Human, effects: ['While this is equipped, it has Second Attack.']}
  - {name: Saddle-Broke Iguanodon, ec: 26, type: soldier, count: 4, health: 22, offense: 10, defense: 1, speed: 2, power_sources: [earth], class: Reptile, subclass: Iguanodon, effects: ['Whenever this becomes equipped, heal 8 damage from it.']}
  - {name: General Store Keeper, ec: 25, type: soldier, count: 3, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Human, effects: [Your Objects cost 4 less to play.]}
  - {name: Scrapyard Mule, ec: 22, type: soldier, count: 4, health: 19, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Mule, effects: ['When this dies, return an Object from your graveyard to your hand.']}
  - {name: Tiny-Armed Gunslinger, ec: 28, type: soldier, count: 3, health: 21, offense: 14, defense: 1, speed: 3, power_sources: [force], class: Reptile, subclass: Tyrannosaur, effects: [This can't attack unless it is equipped.]}
  - {name: Pearl-Handled Six-Shooter, ec: 25, type: object, count: 4, health: 10, power_sources: [fire], equip: true, effects: [Equipped Soldier gets +6 OFF and has first strike.]}
  - {name: Tin Star, ec: 25, type: object, count: 3, health: 10, power_sources: [force], equip: true, effects: [Equipped Soldier gets +2 DEF and +6 Health and has taunt.]}
  - {name: Rawhide Lasso, ec: 10, type: object, count: 2, health: 10, power_sources: [earth], equip: true, effects: ['Whenever equipped Soldier attacks, target enemy Soldier can''t block this turn.', Equipped Soldier gets +3 SPD.]}
  - {name: Stove Door Under the Poncho, ec: 8, type: object, count: 2, health: 10, power_sources: [force], equip: true, effects: ['If equipped Soldier would be destroyed, destroy this instead.']}
  - {name: Buffalo Rifle, ec: 13, type: object, count: 2, health: 10, power_sources: [fire], equip: true, effects: [Equip only to a Human., 'When the equipped Soldier attacks, deal 8 damage to target enemy Soldier.']}
  - {name: High Noon, ec: 6, type: event, count: 2, power_sources: [fire], effects: [Target Soldier you control gets +4 OFF until end of turn. Then it fights target Soldier you don't control.]}
