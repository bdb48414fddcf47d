game: omniwar
price_list: standard-2
cards:
  - {name: Breakwater Crab, ec: 21, type: soldier, count: 4, power_sources: [Water], health: 20, offense: 8, defense: 2, speed: 1, class: Arthropod, subclass: Crab, effects: ["When this blocks, it gets +2 DEF this turn."]}
  - {name: Fog Gull, ec: 17, type: soldier, count: 4, power_sources: [Air], health: 12, offense: 8, speed: 3, class: Bird, subclass: Gull, effects: [Flying, "When this is played, scry 2."]}
  - {name: Keeper Maud, ec: 26, type: soldier, count: 3, power_sources: [Water], health: 17, offense: 9, defense: 1, speed: 2, class: Human, subclass: Keeper, effects: ["When you play an Event, deal 4 damage to target enemy Soldier."]}
  - {name: Rock Siren, ec: 29, type: soldier, count: 3, power_sources: [Water], health: 16, offense: 9, defense: 1, speed: 3, class: Fish, subclass: Siren, effects: ["When this is played, take control of target enemy Soldier with EC 15 or less permanently."]}
  - {name: Thing Beyond the Reef, ec: 33, type: soldier, count: 2, power_sources: [Water], health: 22, offense: 13, defense: 1, speed: 2, class: Mollusca, subclass: Kraken, effects: ["When this is played, return an enemy Soldier with EC 25 or less to its owner's hand."]}
  - {name: The Great Lamp, ec: 5, type: object, count: 3, power_sources: [Energy], health: 16, defense: 2, effects: ["At the start of your turn, draw an extra card."]}
  - {name: Undertow, ec: 31, type: event, count: 4, power_sources: [Water], effects: ["Return target enemy Soldier with EC 25 or less to its owner's hand.", "Draw a card."]}
  - {name: Shipwreck, ec: 44, type: event, count: 4, power_sources: [Water, Earth], effects: ["Destroy target attacking Soldier."]}
  - {name: Pea Souper, ec: 35, type: event, count: 3, power_sources: [Air], effects: ["Prevent all combat damage this turn."]}
  - {name: Storm Surge, ec: 41, type: event, count: 3, power_sources: [Water, Air], effects: ["Deal 10 damage to all enemy Soldiers."]}
  - {name: Cold Watch, ec: 13, type: event, count: 3, power_sources: [Ice], effects: ["Freeze target enemy Soldier for 3 turns."]}
  - {name: Beachcomber, ec: 19, type: soldier, count: 4, power_sources: [Water], health: 14, offense: 9, defense: 1, speed: 2, class: Human, subclass: Keeper, effects: ["When this is played, return an Event from your graveyard to your hand."]}
