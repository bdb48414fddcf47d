game: omniwar
price_list: standard-2
cards:
  - {name: Lab Goat, ec: 22, type: soldier, count: 4, health: 17, offense: 10, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Goat, effects: ['When this leaves the field, draw a card.']}
  - {name: Static Eel, ec: 25, type: soldier, count: 4, health: 14, offense: 9, speed: 4, power_sources: [energy, water], class: Fish, subclass: Eel, effects: ['When this is played, deal 4 damage to target enemy Soldier.']}
  - {name: Runaway Goose, ec: 22, type: soldier, count: 4, health: 14, offense: 9, speed: 4, power_sources: [air], class: Bird, subclass: Goose, effects: [Flying]}
  - {name: Tank Crab, ec: 20, type: soldier, count: 4, health: 17, offense: 8, defense: 3, speed: 1, power_sources: [water], class: Arthropod, subclass: Crab, effects: ['When this leaves the field, gain 20 Energy.']}
  - {name: Spare Axolotl, ec: 17, type: soldier, count: 4, health: 14, offense: 8, speed: 2, power_sources: [water], class: Amphibian, subclass: Axolotl, effects: [Regenerate 4]}
  - {name: Ferret Intern, ec: 21, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 3, power_sources: [energy], class: Mammal, subclass: Ferret, effects: ['When this is played, search your deck for Stitch in Time.']}
  - {name: Doctor Oddment, ec: 27, type: soldier, count: 4, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [energy], class: Mammal, subclass: Lemur, effects: ['Once per turn, you may play a Fusion Soldier from your Reserve.']}
  - {name: Splicing Vat, ec: 22, type: object, count: 4, health: 18, power_sources: [energy], effects: ['Once per turn, play a Fusion from your Reserve.', Your Fusion Soldiers get +2 OFF.]}
  - {name: Stitch in Time, ec: 8, type: event, count: 4, power_sources: [energy], effects: ['Play a Fusion Soldier from your Reserve, then draw a card.']}
  - {name: Leftover Parts, ec: 8, type: event, count: 4, power_sources: [earth], effects: [Return up to 2 Soldiers from your graveyard to your hand.]}
  - {name: Thundergoose, ec: 23, type: soldier, count: 2, health: 28, offense: 18, defense: 1, speed: 6, power_sources: [air, energy], class: Bird, subclass: Goose, zone: reserve, reserve: fusion, forms: [Static Eel, Runaway Goose], effects: [Flying, 'When this is played, deal 6 damage to all enemy Soldiers.']}
  - {name: Battering Crabgoat, ec: 19, type: soldier, count: 2, health: 36, offense: 20, defense: 4, speed: 2, power_sources: [earth, water], class: Arthropod, subclass: Crab, zone: reserve, reserve: fusion, forms: [Lab Goat, Tank Crab], effects: [Trample]}
  - {name: The Happy Accident, ec: 18, type: soldier, count: 2, health: 28, offense: 15, defense: 2, speed: 3, power_sources: [energy], class: Amphibian, subclass: Axolotl, zone: reserve, reserve: fusion, forms: [any 2 Soldiers], effects: ['When this attacks, roll a die. It gains OFF equal to twice the result this turn.']}
