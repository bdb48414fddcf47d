game: omniwar
price_list: standard-2
cards:
  - {name: Eager Rookie, ec: 25, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Dog, power_sources: [force], effects: ['While this is equipped, it has +4 Attack.']}
  - {name: Kit Manager, ec: 24, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 2, class: Mammal, subclass: Raccoon, power_sources: [earth], effects: ['Battlecry: Search your deck for an Equipment card and put it in your hand.']}
  - {name: Octopus Decathlete, ec: 31, type: soldier, count: 4, health: 17, offense: 7, defense: 1, speed: 2, class: Mollusca, subclass: Octopus, power_sources: [water], effects: [This has +2 Attack for each equipped Object you control.]}
  - {name: Fencing Flamingo, ec: 29, type: soldier, count: 4, health: 14, offense: 10, speed: 3, class: Bird, subclass: Flamingo, power_sources: [air], effects: [First Strike]}
  - {name: Sponsored Superstar, ec: 26, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 3, class: Mammal, subclass: Cheetah, power_sources: [energy], effects: ['Whenever this becomes equipped, draw a card.']}
  - {name: Lost Property Pelican, ec: 23, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 2, class: Bird, subclass: Pelican, power_sources: [water], effects: ['Battlecry: Return an Object from your graveyard to your hand.']}
  - {name: Heavyweight Kangaroo, ec: 35, type: soldier, count: 3, health: 22, offense: 13, defense: 1, speed: 3, class: Mammal, subclass: Kangaroo, power_sources: [force], effects: [Your equipped Soldiers have +1 Defense.]}
  - {name: Home Run Bat, ec: 20, type: object, count: 4, health: 10, equip: true, power_sources: [force], effects: [The equipped Soldier has +10 Attack and Piercing.]}
  - {name: Lucky Helmet, ec: 15, type: object, count: 3, health: 10, equip: true, power_sources: [earth], effects: [The Soldier this card is attached to gets +12 HP and +3 Defense.]}
  - {name: Rocket Sneakers, ec: 17, type: object, count: 3, health: 8, equip: true, power_sources: [air], effects: [Equipped Soldier gets +3 Attack and +5 Speed.]}
  - {name: Boxing Gloves, ec: 12, type: object, count: 2, health: 8, equip: true, power_sources: [force], effects: [The equipped Soldier has +4 Attack and Windfury.]}
  - {name: Gold Medal, ec: 10, type: object, count: 3, health: 8, equip: true, power_sources: [energy], effects: [The equipped Soldier has +3 Attack., 'Whenever the equipped Soldier kills a minion, draw a card.']}
