game: omniwar
price_list: standard-2
cards:
  - {name: Snowy Sentinel, ec: 33, type: soldier, count: 4, power_sources: [Ice], health: 26, offense: 10, defense: 3, speed: 1, class: Bird, subclass: Owl, effects: [Taunt]}
  - {name: Rime Scholar, ec: 19, type: soldier, count: 4, power_sources: [Ice], health: 15, offense: 9, speed: 2, class: Bird, subclass: Owl, effects: ["When this enters play, draw a card."]}
  - {name: Ptarmigan Hexer, ec: 25, type: soldier, count: 4, power_sources: [Ice], health: 18, offense: 10, defense: 1, speed: 2, class: Bird, subclass: Grouse, effects: ["When this is played, freeze target enemy Soldier."]}
  - {name: Emperor of Floes, ec: 31, type: soldier, count: 4, power_sources: [Ice], health: 30, offense: 16, defense: 2, speed: 1, class: Bird, subclass: Penguin}
  - {name: Skua Thief, ec: 29, type: soldier, count: 4, power_sources: [Ice], health: 16, offense: 12, speed: 4, class: Bird, subclass: Gull, effects: ["When this card deals damage to your opponent, they discard a card."]}
  - {name: Cold Refusal, ec: 9, type: event, count: 4, power_sources: [Ice], effects: ["Counter target Event."]}
  - {name: Shatter, ec: 46, type: event, count: 4, power_sources: [Ice], effects: ["Destroy target enemy Soldier."]}
  - {name: Whiteout, ec: 32, type: event, count: 4, power_sources: [Ice], effects: ["Deal 8 damage to all enemy Soldiers."]}
  - {name: Blown Off Course, ec: 47, type: event, count: 4, power_sources: [Ice], effects: ["Return an enemy Soldier to its owner's hand.", "Draw a card."]}
  - {name: Aurora Beacon, ec: 20, type: object, count: 4, power_sources: [Ice], health: 18, defense: 2, effects: ["Enemy Soldiers get -2 OFF."]}
