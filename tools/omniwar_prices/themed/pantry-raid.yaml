game: omniwar
price_list: standard-2
cards:
  - {name: Crumb Scout, ec: 11, type: soldier, count: 4, power_sources: [Earth], health: 6, offense: 4, speed: 3, class: Mammal, subclass: Mouse, effects: ["When this is played, create a Mouse token (H 4, OFF 3, SPD 2)."]}
  - {name: Mother of Dozens, ec: 23, type: soldier, count: 4, power_sources: [Earth], health: 14, offense: 4, speed: 1, class: Mammal, subclass: Mouse, effects: ["At the end of your turn, create a Mouse token (H 4, OFF 3, SPD 2)."]}
  - {name: Thimble Knight, ec: 24, type: soldier, count: 4, power_sources: [Force], health: 14, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Mouse, effects: ["This gets +1 OFF for each token you control."]}
  - {name: Captain Rind, ec: 31, type: soldier, count: 3, power_sources: [Force], health: 16, offense: 8, defense: 1, speed: 3, class: Mammal, subclass: Mouse, effects: ["Tokens you control get +3 OFF."]}
  - {name: Cheese Thief, ec: 19, type: soldier, count: 3, power_sources: [Air], health: 11, offense: 8, speed: 4, class: Mammal, subclass: Mouse, effects: ["When this deals damage to an opponent, draw a card."]}
  - {name: Matchstick Sapper, ec: 17, type: soldier, count: 3, power_sources: [Fire], health: 12, offense: 7, speed: 2, class: Mammal, subclass: Mouse, effects: ["Sacrifice a token: deal 7 damage to target enemy Soldier."]}
  - {name: Mice in a Trenchcoat, ec: 32, type: soldier, count: 2, power_sources: [Earth], health: 22, offense: 13, defense: 1, speed: 2, class: Mammal, subclass: Mouse, effects: ["When this dies, create 3 Mouse tokens (H 4, OFF 3, SPD 2)."]}
  - {name: Hole in the Wall, ec: 11, type: object, count: 3, power_sources: [Earth], health: 14, defense: 1, effects: ["Pay 6 Energy: create a Mouse token (H 4, OFF 3, SPD 2)."]}
  - {name: Scurry Out, ec: 29, type: event, count: 4, power_sources: [Earth], effects: ["Create 4 Mouse tokens (H 4, OFF 3, SPD 2)."]}
  - {name: The Cat's Away, ec: 9, type: event, count: 4, power_sources: [Force], effects: ["All your Soldiers get +4 OFF and +1 SPD this turn."]}
  - {name: Thousand Nibbles, ec: 18, type: event, count: 3, power_sources: [Force], effects: ["Deal damage to target enemy Soldier equal to 3 times the number of Soldiers you control."]}
  - {name: Midnight Feast, ec: 5, type: event, count: 3, power_sources: [Energy], effects: ["Gain 5 Energy for each Soldier you control, then draw a card."]}
