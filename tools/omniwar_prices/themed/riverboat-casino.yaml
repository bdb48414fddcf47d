game: omniwar
price_list: standard-2
cards:
  - {name: Penny Tosser, ec: 19, type: soldier, count: 4, power_sources: [Air], health: 12, offense: 8, speed: 3, class: Bird, subclass: Magpie, effects: ["When this attacks, flip a coin. If heads, it gets +8 OFF this turn."]}
  - {name: Dice Gator, ec: 26, type: soldier, count: 4, power_sources: [Water], health: 20, offense: 8, defense: 1, speed: 3, class: Reptile, subclass: Alligator, effects: ["When this battles, roll a die. This gets +1 OFF times the result."]}
  - {name: Card Shark, ec: 26, type: soldier, count: 3, power_sources: [Water], health: 17, offense: 11, defense: 1, speed: 3, class: Fish, subclass: Shark, effects: ["When this is played, flip a coin. If heads, draw 2 cards. If tails, discard a card."]}
  - {name: Lucky Rabbit, ec: 48, type: soldier, count: 3, power_sources: [Earth], health: 12, offense: 8, speed: 4, class: Mammal, subclass: Rabbit, effects: ["When this dies, flip a coin. If heads, return it to the field."]}
  - {name: Pit Boss, ec: 29, type: soldier, count: 3, power_sources: [Force], health: 24, offense: 11, defense: 2, speed: 2, class: Mammal, subclass: Bull, effects: ["At the end of your turn, flip a coin. If heads, gain 15 Energy."]}
  - {name: Madame Fortuna, ec: 40, type: soldier, count: 2, power_sources: [Energy], health: 24, offense: 14, defense: 1, speed: 4, class: Bird, subclass: Peacock, effects: ["At the start of your turn, roll a die. On a 5 or 6, deal 15 damage to target enemy Soldier."]}
  - {name: One-Armed Bandit, ec: 3, type: object, count: 3, power_sources: [Energy], health: 14, defense: 1, effects: ["Pay 5 Energy: flip 3 coins and gain 10 Energy for each heads."]}
  - {name: Overboard, ec: 23, type: event, count: 4, power_sources: [Water], effects: ["Flip a coin. If heads, destroy target enemy Soldier. Otherwise, draw a card."]}
  - {name: Roll the Bones, ec: 11, type: event, count: 4, power_sources: [Earth], effects: ["Roll a d12 and deal that much damage to target enemy Soldier."]}
  - {name: Double or Nothing, ec: 6, type: event, count: 3, power_sources: [Fire], effects: ["Flip a coin. If heads, double target friendly Soldier's OFF. If tails, its OFF becomes 0."]}
  - {name: High Roller, ec: 24, type: event, count: 4, power_sources: [Fire], effects: ["Roll a d20. Deal damage to your opponent equal to 5 times the result."]}
  - {name: Fresh Deck, ec: 7, type: event, count: 3, power_sources: [Air], effects: ["Roll a four-sided die and draw that many cards."]}
