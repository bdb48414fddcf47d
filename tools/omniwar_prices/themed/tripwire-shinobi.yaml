game: omniwar
price_list: standard-2
cards:
  - {name: Gecko Genin, ec: 18, type: soldier, count: 4, power_sources: [Air], health: 10, offense: 7, speed: 4, class: Reptile, subclass: Ninja, effects: [Stealth]}
  - {name: Roof Runner, ec: 19, type: soldier, count: 4, power_sources: [Air], health: 12, offense: 8, speed: 4, class: Mammal, subclass: Ninja, effects: ["Can only be blocked by Soldiers with SPD 4 or more."]}
  - {name: Adder Assassin, ec: 35, type: soldier, count: 3, power_sources: [Water], health: 10, offense: 4, speed: 4, class: Reptile, subclass: Ninja, effects: ["Deathtouch, Stealth"]}
  - {name: Twin Fan Crane, ec: 26, type: soldier, count: 3, power_sources: [Air], health: 15, offense: 7, defense: 1, speed: 4, class: Bird, subclass: Ninja, effects: [Double strike]}
  - {name: Trapwright Tanuki, ec: 24, type: soldier, count: 3, power_sources: [Earth], health: 16, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Ninja, effects: ["When you play an Event during your opponent's turn, draw a card."]}
  - {name: Master Nobody, ec: 49, type: soldier, count: 2, power_sources: [Force], health: 19, offense: 11, defense: 1, speed: 4, class: Mammal, subclass: Ninja, effects: ["Hexproof, First Strike", "When this hits a player, they discard a card."]}
  - {name: Bamboo Pit, ec: 24, type: event, count: 4, power_sources: [Earth], effects: ["When an enemy Soldier attacks, deal 14 damage to it."]}
  - {name: Log Swap, ec: 10, type: event, count: 3, power_sources: [Earth], effects: ["When a Ninja you control is attacked, negate the attack and create a Log token (H 8, OFF 0) with Taunt."]}
  - {name: Nightingale Floor, ec: 42, type: object, count: 3, power_sources: [Force], health: 8, effects: ["When your opponent summons a Soldier, sacrifice this: return that Soldier to its owner's hand."]}
  - {name: Caltrops, ec: 18, type: object, count: 4, power_sources: [Earth], health: 8, effects: ["When you are attacked, sacrifice this: deal 6 damage to all attacking Soldiers."]}
  - {name: Mirror Scroll, ec: 11, type: event, count: 3, power_sources: [Energy], effects: ["When your opponent plays an Event, negate it and draw a card."]}
  - {name: Smoke Pellet, ec: 5, type: event, count: 4, power_sources: [Air], effects: ["Target Ninja gets +4 OFF and is unblockable this turn."]}
