game: omniwar
price_list: standard-2
cards:
  - {name: Puffball, ec: 13, type: soldier, count: 4, power_sources: [Earth], health: 10, offense: 6, speed: 1, class: Plant, subclass: Fungus, effects: ["When this card dies, create two 5/5 Spore tokens."]}
  - {name: Ring Tender, ec: 19, type: soldier, count: 4, power_sources: [Earth], health: 16, offense: 7, defense: 1, speed: 1, class: Plant, subclass: Fungus, effects: ["At the start of your turn, create a 4/4 Sporeling token."]}
  - {name: Inkcap Knight, ec: 27, type: soldier, count: 4, power_sources: [Earth], health: 18, offense: 12, speed: 2, class: Plant, subclass: Fungus, effects: ["When this is summoned, summon a 6/6 Button token."]}
  - {name: Bracket Wall, ec: 29, type: soldier, count: 4, power_sources: [Earth], health: 26, offense: 6, defense: 3, class: Plant, subclass: Fungus, effects: [Taunt]}
  - {name: Morel Marshal, ec: 31, type: soldier, count: 4, power_sources: [Earth], health: 18, offense: 10, speed: 2, class: Plant, subclass: Fungus, effects: ["Tokens you control get +3 OFF."]}
  - {name: Death Cap, ec: 24, type: soldier, count: 4, power_sources: [Earth], health: 14, offense: 10, speed: 2, class: Plant, subclass: Fungus, effects: ["Sacrifice a token: deal 8 damage to target Soldier."]}
  - {name: Honey Giant, ec: 28, type: soldier, count: 4, power_sources: [Earth], health: 26, offense: 16, defense: 1, speed: 1, class: Plant, subclass: Fungus}
  - {name: After the Rain, ec: 26, type: event, count: 4, power_sources: [Earth], effects: ["Create three 6/6 Button tokens."]}
  - {name: Mycelium Surge, ec: 6, type: event, count: 4, power_sources: [Earth], effects: ["Gain 10 Energy for each Soldier you control, then draw a card."]}
  - {name: Rotting Log, ec: 9, type: object, count: 4, power_sources: [Earth], health: 16, defense: 1, effects: ["Once per turn, pay 8 Energy to create a 5/5 Spore token."]}
