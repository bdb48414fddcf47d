game: omniwar
price_list: standard-2
cards:
  - {name: Jalapeno Jack, ec: 20, type: soldier, count: 4, power_sources: [Fire], health: 12, offense: 8, speed: 3, class: Plant, subclass: Pepper, effects: ["When this is played: deal 15 damage to target opponent."]}
  - {name: Habanero Brawler, ec: 23, type: soldier, count: 4, power_sources: [Fire], health: 15, offense: 11, speed: 3, class: Plant, subclass: Pepper, effects: ["Piercing."]}
  - {name: Ghost Pepper, ec: 14, type: soldier, count: 3, power_sources: [Fire, Air], health: 10, offense: 6, speed: 3, class: Plant, subclass: Pepper, effects: ["Unblockable.", "When this deals damage to a player: that player loses 6 Energy."]}
  - {name: Onion Bodyguard, ec: 26, type: soldier, count: 4, power_sources: [Earth], health: 20, offense: 6, defense: 1, speed: 1, class: Plant, subclass: Onion, effects: ["Taunt.", "When this takes damage: deal 6 damage to target opponent."]}
  - {name: Granny Scoville, ec: 28, type: soldier, count: 3, power_sources: [Fire], health: 13, offense: 6, speed: 2, class: Mammal, subclass: Cook, effects: ["Each time you play a Pepper: deal 8 damage to target opponent."]}
  - {name: Simmering Pot, ec: 24, type: object, count: 3, power_sources: [Fire, Water], health: 14, defense: 1, effects: ["When your turn starts: put 1 counter on this.", "Sacrifice this: deal 10 damage to target opponent for each counter on this."]}
  - {name: Hot Sauce, ec: 20, type: event, count: 4, power_sources: [Fire], effects: ["Deal 11 damage to target enemy Soldier."]}
  - {name: Five Alarm Bowl, ec: 30, type: event, count: 4, power_sources: [Fire], effects: ["Deal 70 damage to target opponent and 20 damage to yourself."]}
  - {name: Slow Burn, ec: 15, type: event, count: 3, power_sources: [Fire], effects: ["Target enemy Soldier gets Poison 4."]}
  - {name: Out of Milk, ec: 6, type: object, count: 2, power_sources: [Fire], health: 10, effects: ["Your opponent can't gain Energy.", "When your opponent plays a Soldier, they take 5 damage."]}
  - {name: Second Helping, ec: 6, type: event, count: 3, power_sources: [Energy], effects: ["Return a Fire card from your graveyard to your hand and draw 1 card."]}
  - {name: Secret Ingredient, ec: 17, type: event, count: 3, power_sources: [Earth], effects: ["Choose one: deal 35 damage to target opponent; or draw 2 cards; or target Pepper gets +8 OFF."]}
