game: omniwar
price_list: standard-2
cards:
  - {name: Lab Lion, ec: 28, type: soldier, count: 4, power_sources: [Energy], health: 19, offense: 14, speed: 3, class: Mammal, subclass: Lion}
  - {name: Lab Goat, ec: 22, type: soldier, count: 4, power_sources: [Energy], health: 18, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Goat, effects: ["When this is played, draw a card."]}
  - {name: Lab Eagle, ec: 26, type: soldier, count: 4, power_sources: [Energy], health: 13, offense: 11, speed: 5, class: Bird, subclass: Eagle, effects: [Flying]}
  - {name: Lab Viper, ec: 35, type: soldier, count: 4, power_sources: [Energy], health: 10, offense: 6, speed: 4, class: Reptile, subclass: Snake, effects: [Deathtouch]}
  - {name: Gene Splicer, ec: 17, type: soldier, count: 4, power_sources: [Energy], health: 14, offense: 8, speed: 2, class: Mammal, subclass: Human, effects: ["When this is summoned, search your deck for a Lion and put it in your hand."]}
  - {name: Vat Ox, ec: 27, type: soldier, count: 4, power_sources: [Energy], health: 26, offense: 13, defense: 1, speed: 1, class: Mammal, subclass: Ox}
  - {name: "Splice: Griffin", ec: 2, type: event, count: 4, power_sources: [Energy], effects: ["Fusion summon Vat Griffin from your Reserve."]}
  - {name: "Splice: Chimera", ec: 2, type: event, count: 4, power_sources: [Energy], effects: ["Play True Chimera from your Reserve Deck."]}
  - {name: Spare Parts, ec: 6, type: event, count: 4, power_sources: [Energy], effects: ["Return up to 2 Soldiers from your graveyard to your hand."]}
  - {name: Arc Discharge, ec: 28, type: event, count: 4, power_sources: [Energy], effects: ["Deal 15 damage to target enemy Soldier."]}
  - {name: Vat Griffin, ec: 20, type: soldier, count: 2, zone: reserve, power_sources: [Energy], reserve: fusion, forms: [Lab Lion, Lab Eagle], health: 32, offense: 22, defense: 1, speed: 5, class: Mammal, subclass: Griffin, effects: [Flying]}
  - {name: True Chimera, ec: 26, type: soldier, count: 2, zone: reserve, power_sources: [Energy], reserve: fusion, forms: [Lab Lion, Lab Goat], health: 36, offense: 22, defense: 2, speed: 3, class: Mammal, subclass: Chimera, effects: ["When this is summoned, deal 6 damage to all enemy Soldiers."]}
