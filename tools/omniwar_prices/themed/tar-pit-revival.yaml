game: omniwar
price_list: standard-2
cards:
  - {name: Eager Digger, ec: 14, type: soldier, count: 4, power_sources: [Earth], health: 12, offense: 7, speed: 2, class: Human, subclass: Digger, effects: ["When this is played, draw 2 cards and discard 2 cards."]}
  - {name: Professor Amberly, ec: 48, type: soldier, count: 3, power_sources: [Energy], health: 14, offense: 6, defense: 1, speed: 2, class: Human, subclass: Digger, effects: ["Discard a card, pay 25 Energy: Revive a Reptile from your graveyard."]}
  - {name: Tar-Black Tyrant, ec: 50, type: soldier, count: 3, power_sources: [Earth, Fire], health: 29, offense: 18, defense: 1, speed: 4, class: Reptile, subclass: Dinosaur, effects: [Trample]}
  - {name: Three-Horn Relic, ec: 38, type: soldier, count: 3, power_sources: [Earth], health: 26, offense: 12, defense: 2, speed: 2, class: Reptile, subclass: Dinosaur, effects: [Taunt, "When this is discarded, gain 20 Energy."]}
  - {name: Fossil Raptor, ec: 26, type: soldier, count: 4, power_sources: [Earth], health: 14, offense: 11, speed: 4, class: Reptile, subclass: Dinosaur, effects: ["When this is discarded, draw a card."]}
  - {name: Shale Glider, ec: 27, type: soldier, count: 3, power_sources: [Air], health: 16, offense: 11, speed: 4, class: Reptile, subclass: Dinosaur, effects: [Flying, "Banish this from your graveyard: draw a card."]}
  - {name: Trilobite, ec: 9, type: soldier, count: 4, power_sources: [Water], health: 10, offense: 4, defense: 2, speed: 1, class: Arthropod, subclass: Trilobite, effects: ["When this dies, put the top 3 cards of your deck into your graveyard and gain 10 Energy."]}
  - {name: Back from the Tar, ec: 35, type: event, count: 4, power_sources: [Earth], effects: ["Special summon a Dinosaur from your graveyard."]}
  - {name: Careful Excavation, ec: 2, type: event, count: 3, power_sources: [Earth], effects: ["Search your deck for a Dinosaur, then discard a card."]}
  - {name: Second Meteor, ec: 50, type: event, count: 2, power_sources: [Fire], effects: ["Deal 15 damage to all Soldiers."]}
  - {name: Stuck Fast, ec: 29, type: event, count: 4, power_sources: [Earth], effects: ["Target enemy Soldier's SPD becomes 0 permanently.", "Draw a card."]}
  - {name: Museum Wing, ec: 8, type: object, count: 3, power_sources: [Force], health: 15, defense: 1, effects: ["At the end of your turn, gain 2 Energy for each Dinosaur in your graveyard."]}
