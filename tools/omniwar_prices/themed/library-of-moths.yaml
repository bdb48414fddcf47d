game: omniwar
price_list: standard-2
cards:
  - {name: Page Nibbler, ec: 19, type: soldier, count: 4, power_sources: [Air], health: 10, offense: 6, speed: 3, class: Arthropod, subclass: Moth, effects: [Flying, "When this deals damage to a player, that player mills 2 cards."]}
  - {name: Bookend Golem, ec: 12, type: soldier, count: 4, power_sources: [Earth], health: 24, offense: 6, defense: 2, speed: 1, class: Construct, subclass: Golem, effects: [Defender]}
  - {name: Shushing Librarian, ec: 24, type: soldier, count: 3, power_sources: [Air], health: 16, offense: 9, defense: 1, speed: 3, class: Human, subclass: Scholar, effects: ["When this is played, silence target enemy Soldier permanently."]}
  - {name: Silverfish Scholar, ec: 20, type: soldier, count: 4, power_sources: [Water], health: 14, offense: 8, defense: 1, speed: 2, class: Arthropod, subclass: Silverfish, effects: ["When this is played, each opponent discards a card."]}
  - {name: Mother of Dust, ec: 50, type: soldier, count: 2, power_sources: [Air], health: 20, offense: 10, defense: 1, speed: 3, class: Arthropod, subclass: Moth, effects: [Flying, "When your turn ends, all enemy Soldiers get -1 OFF permanently."]}
  - {name: Index Wraith, ec: 30, type: soldier, count: 3, power_sources: [Air], health: 16, offense: 6, defense: 1, speed: 3, class: Spirit, subclass: Ghost, effects: ["This gets +1 OFF for each card in your opponent's graveyard."]}
  - {name: Guttering Candle, ec: 26, type: object, count: 3, power_sources: [Fire], health: 10, effects: ["At the end of your turn, target opponent mills 2 cards."]}
  - {name: Redact, ec: 44, type: event, count: 4, power_sources: [Force], effects: ["Destroy target enemy Soldier. Its controller draws a card."]}
  - {name: Overdue Notice, ec: 11, type: event, count: 3, power_sources: [Energy], effects: ["Target opponent discards two cards at random."]}
  - {name: Toppling Shelves, ec: 47, type: event, count: 3, power_sources: [Earth], effects: ["Deal 12 damage to each Soldier without Flying."]}
  - {name: Late Reading, ec: 7, type: event, count: 4, power_sources: [Fire], effects: ["Draw 3 cards, then discard a card."]}
  - {name: Torn Chapter, ec: 26, type: event, count: 3, power_sources: [Air], effects: ["Your opponent mills 5 cards.", "You gain 15 Energy."]}
