game: omniwar
price_list: standard-2
cards:
  - {name: Temple Acolyte, ec: 12, type: soldier, count: 4, power_sources: [Fire], health: 10, offense: 6, speed: 2, class: Reptile, subclass: Gecko, effects: ["When this card is sacrificed, draw 2 cards."]}
  - {name: Egg Keeper, ec: 17, type: soldier, count: 4, power_sources: [Fire], health: 14, offense: 8, speed: 1, class: Reptile, subclass: Iguana, effects: ["When this is played, create a 3/1 Hatchling token."]}
  - {name: Sun Priest, ec: 29, type: soldier, count: 4, power_sources: [Fire], health: 16, offense: 8, defense: 1, speed: 1, class: Reptile, subclass: Iguana, effects: ["Your Energy Limit is increased by 8."]}
  - {name: Jade Guard, ec: 24, type: soldier, count: 4, power_sources: [Fire], health: 22, offense: 13, defense: 1, speed: 1, class: Reptile, subclass: Crocodile}
  - {name: Feathered Serpent, ec: 35, type: soldier, count: 4, power_sources: [Fire], health: 30, offense: 20, defense: 1, speed: 4, class: Reptile, subclass: Serpent, effects: ["Tribute 1 Soldier to summon this card.", Flying]}
  - {name: Thunder Lizard, ec: 30, type: soldier, count: 4, power_sources: [Fire], health: 38, offense: 26, defense: 2, speed: 2, class: Reptile, subclass: Dinosaur, effects: ["Sacrifice 2 Soldiers to summon this.", Trample]}
  - {name: River God, ec: 26, type: soldier, count: 4, power_sources: [Fire], health: 32, offense: 19, defense: 2, speed: 1, class: Reptile, subclass: Crocodile, effects: ["You must sacrifice a Soldier to play this card.", "When this is played, gain 30 Energy."]}
  - {name: Solstice, ec: 27, type: event, count: 4, power_sources: [Fire], effects: ["Increase your Energy Limit by 20 this turn and draw a card."]}
  - {name: Burnt Offering, ec: 31, type: event, count: 4, power_sources: [Fire], effects: ["Sacrifice a Soldier: destroy target enemy Soldier."]}
  - {name: Step Pyramid, ec: 17, type: object, count: 4, power_sources: [Fire], health: 22, defense: 2, effects: ["Soldiers you play cost 3 less."]}
