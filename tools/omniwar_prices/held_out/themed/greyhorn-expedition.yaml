game: omniwar
price_list: standard-2
cards:
  - {name: Marmot Porter, type: soldier, count: 4, health: 15, offense: 8, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Marmot, effects: ['When this enters the field, search your deck for an Equipment card and put it into your hand.']}
  - {name: Ibex Lead Climber, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 3, power_sources: [earth], class: Mammal, subclass: Goat, effects: ['As long as this is equipped, it gets +4 ATK and has First Strike.']}
  - {name: Yak Quartermaster, type: soldier, count: 4, health: 22, offense: 9, defense: 1, speed: 1, power_sources: [earth], class: Mammal, subclass: Yak, effects: [Your Objects cost 4 less.]}
  - {name: Kea Tinkerer, type: soldier, count: 4, health: 15, offense: 9, speed: 3, power_sources: [air], class: Bird, subclass: Parrot, effects: [Flying, 'Whenever this becomes equipped, draw a card.']}
  - {name: Avalanche Hound, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 2, power_sources: [ice], class: Mammal, subclass: Dog, effects: ['When this enters the field, return an Object from your graveyard to your hand.']}
  - {name: Snow Leopard Guide, type: soldier, count: 4, health: 19, offense: 11, defense: 1, speed: 4, power_sources: [ice], class: Mammal, subclass: Leopard, effects: [Equipped Soldiers you control get +2 ATK and +1 DEF.]}
  - {name: Grandmother's Ice Axe, type: object, equip: true, count: 4, health: 12, power_sources: [ice], effects: [Equipped Soldier gets +8 ATK and has trample.]}
  - {name: Eiderdown Parka, type: object, equip: true, count: 3, health: 12, power_sources: [air], effects: [Equipped Soldier gets +10 Health and +2 DEF.]}
  - {name: Twelve-Point Crampons, type: object, equip: true, count: 3, health: 10, power_sources: [ice], effects: [Equipped Soldier gets +3 ATK and +4 SPD.]}
  - {name: Trusty Rope, type: object, equip: true, count: 2, health: 10, power_sources: [force], effects: ['If equipped Soldier would be destroyed, destroy this instead.']}
  - {name: Summit Flag, type: object, equip: true, count: 2, health: 10, power_sources: [air], effects: ['Whenever equipped Soldier attacks, Soldiers you control get +3 ATK until end of turn.']}
  - {name: Settle It on the Ridge, type: event, count: 2, power_sources: [force], effects: ['Target Soldier you control gets +4 ATK until end of turn, then it fights target enemy Soldier.']}
