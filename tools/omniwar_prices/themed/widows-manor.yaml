game: omniwar
price_list: standard-2
cards:
  - {name: Draughty Maid, ec: 15, type: soldier, count: 4, power_sources: [Air], health: 10, offense: 7, speed: 3, class: Spirit, subclass: Ghost, effects: ["When this dies, target enemy Soldier gets -3 OFF permanently."]}
  - {name: Portrait Lurker, ec: 25, type: soldier, count: 4, power_sources: [Air], health: 15, offense: 10, speed: 3, class: Spirit, subclass: Ghost, effects: [Stealth, "When this dies, draw a card."]}
  - {name: Faithful Butler, ec: 26, type: soldier, count: 3, power_sources: [Ice], health: 18, offense: 8, defense: 1, speed: 2, class: Spirit, subclass: Ghost, effects: ["When this is destroyed, return it to your hand."]}
  - {name: Parlour Medium, ec: 15, type: soldier, count: 3, power_sources: [Energy], health: 14, offense: 6, defense: 1, speed: 2, class: Human, subclass: Medium, effects: ["Once per turn, pay 8 Energy to return a Ghost from your graveyard to your hand."]}
  - {name: Poltergeist, ec: 29, type: soldier, count: 4, power_sources: [Force], health: 14, offense: 9, speed: 3, class: Spirit, subclass: Ghost, effects: ["Banish a card from your graveyard: deal 4 damage to any target."]}
  - {name: The Grey Widow, ec: 50, type: soldier, count: 2, power_sources: [Ice, Air], health: 20, offense: 11, defense: 1, speed: 3, class: Spirit, subclass: Ghost, effects: [Flying, "When this attacks, the opponent loses 2 Energy for each Ghost in your graveyard."]}
  - {name: Crypt Hound, ec: 31, type: soldier, count: 3, power_sources: [Earth], health: 17, offense: 11, defense: 1, speed: 3, class: Spirit, subclass: Dog, effects: ["This costs 1 less for each Soldier in your graveyard."]}
  - {name: Stopped Clock, ec: 3, type: object, count: 3, power_sources: [Force], health: 12, defense: 1, effects: ["Sacrifice a Soldier: draw a card and gain 10 Energy."]}
  - {name: Cold Hand, ec: 18, type: event, count: 4, power_sources: [Ice], effects: ["Deal 8 damage to target enemy Soldier.", "If this is in your graveyard, pay 10 Energy and banish this: deal 6 damage to target enemy Soldier."]}
  - {name: Midnight Seance, ec: 31, type: event, count: 3, power_sources: [Energy], effects: ["Return up to two Ghosts with EC 20 or less from your graveyard to the field."]}
  - {name: Possession, ec: 27, type: event, count: 3, power_sources: [Force], effects: ["Gain control of target enemy Soldier until end of turn."]}
  - {name: Unfinished Business, ec: 39, type: event, count: 4, power_sources: [Air], effects: ["When a Soldier you control is destroyed, destroy target enemy Soldier."]}
