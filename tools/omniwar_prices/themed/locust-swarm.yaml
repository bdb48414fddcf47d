game: omniwar
price_list: standard-2
cards:
  - {name: Hopper, ec: 15, type: soldier, count: 4, power_sources: [Air], health: 8, offense: 8, speed: 4, class: Arthropod, subclass: Locust}
  - {name: Nymph, ec: 9, type: soldier, count: 4, power_sources: [Air], health: 7, offense: 6, speed: 2, class: Arthropod, subclass: Locust, effects: ["When this is played, draw a card."]}
  - {name: Field Stripper, ec: 17, type: soldier, count: 4, power_sources: [Air], health: 10, offense: 11, speed: 3, class: Arthropod, subclass: Locust, effects: ["This card can't block."]}
  - {name: Winged Adult, ec: 18, type: soldier, count: 4, power_sources: [Air], health: 9, offense: 8, speed: 5, class: Arthropod, subclass: Locust, effects: [Flying]}
  - {name: Cloud Leader, ec: 19, type: soldier, count: 4, power_sources: [Air], health: 14, offense: 7, speed: 3, class: Arthropod, subclass: Locust, effects: ["Your other Arthropods get +2 OFF."]}
  - {name: Mole Cricket, ec: 15, type: soldier, count: 4, power_sources: [Air], health: 15, offense: 9, defense: 1, speed: 1, class: Arthropod, subclass: Cricket}
  - {name: Katydid Scout, ec: 17, type: soldier, count: 4, power_sources: [Air], health: 10, offense: 7, speed: 4, class: Arthropod, subclass: Cricket, effects: ["When this deals damage to a player, draw a card."]}
  - {name: Sky Darkener, ec: 25, type: soldier, count: 4, power_sources: [Air], health: 16, offense: 6, speed: 3, class: Arthropod, subclass: Locust, effects: ["This gets +2 OFF for every other Soldier you control."]}
  - {name: Second Hatching, ec: 8, type: event, count: 4, power_sources: [Air], effects: ["Draw 3 cards."]}
  - {name: Devour the Harvest, ec: 6, type: event, count: 4, power_sources: [Air], effects: ["Your Soldiers get +4 OFF until end of turn."]}
