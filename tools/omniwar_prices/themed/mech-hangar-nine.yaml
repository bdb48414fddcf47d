game: omniwar
price_list: standard-2
cards:
  - {name: Rookie Pilot, ec: 15, type: soldier, count: 4, power_sources: [Energy], health: 10, offense: 6, speed: 3, class: Mammal, subclass: Pilot, effects: ["Continuous, if this is equipped: this gets +3 OFF."]}
  - {name: Ace Pilot, ec: 28, type: soldier, count: 4, power_sources: [Air], health: 14, offense: 9, speed: 3, class: Mammal, subclass: Pilot, effects: ["First Strike."]}
  - {name: Deck Mechanic, ec: 22, type: soldier, count: 4, power_sources: [Force], health: 15, offense: 8, defense: 1, speed: 2, class: Mammal, subclass: Engineer, effects: ["When your turn ends: heal 4 damage from target friendly Soldier."]}
  - {name: Quartermaster Juno, ec: 24, type: soldier, count: 3, power_sources: [Energy], health: 16, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Engineer, effects: ["When this is played: look at the top 4 cards of your deck, take 1 Object and put the rest on the bottom."]}
  - {name: Veteran Pilot, ec: 28, type: soldier, count: 3, power_sources: [Force], health: 15, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Pilot, effects: ["When this is equipped: this has Shield."]}
  - {name: Bastion Frame, ec: 30, type: object, count: 3, power_sources: [Earth], health: 15, defense: 2, equip: true, effects: ["Equip only to a Pilot Soldier.", "The equipped Soldier gets +9 Health and +1 DEF and has Taunt."]}
  - {name: Kestrel Frame, ec: 15, type: object, count: 4, power_sources: [Air], health: 10, defense: 1, equip: true, effects: ["Equip only to a Pilot Soldier.", "The equipped Soldier gets +4 OFF and +2 SPD and has Flying."]}
  - {name: Rail Lance, ec: 14, type: object, count: 3, power_sources: [Energy], health: 10, equip: true, effects: ["The equipped Soldier gets +6 OFF and ignores DEF."]}
  - {name: Shoulder Rockets, ec: 19, type: object, count: 3, power_sources: [Fire], health: 8, equip: true, effects: ["When this is equipped: deal 8 damage to target enemy Soldier.", "The equipped Soldier gets +2 OFF."]}
  - {name: Eject, ec: 6, type: event, count: 3, power_sources: [Air], effects: ["Return target friendly Soldier to your hand and draw 1 card."]}
  - {name: Covering Fire, ec: 20, type: event, count: 4, power_sources: [Fire], effects: ["Deal 11 damage to target enemy Soldier."]}
  - {name: Overdrive, ec: 5, type: event, count: 2, power_sources: [Energy], effects: ["Target equipped Soldier can attack twice this turn."]}
