game: omniwar
price_list: standard-2
cards:
  - {name: Seed Oyster, ec: 20, type: soldier, count: 4, power_sources: [Water], health: 18, offense: 6, defense: 2, class: Mollusca, subclass: Oyster, effects: ["At the end of your turn, put a pearl counter on this card.", "This card gets +2 OFF for each pearl counter on it."]}
  - {name: Giant Clam, ec: 24, type: soldier, count: 4, power_sources: [Water], health: 26, offense: 10, defense: 2, class: Mollusca, subclass: Clam, effects: ["When this takes damage, put a counter on it.", "Remove 2 counters from this card: draw a card."]}
  - {name: Growing Nautilus, ec: 25, type: soldier, count: 4, power_sources: [Water], health: 18, offense: 11, defense: 1, speed: 2, class: Mollusca, subclass: Nautilus, effects: ["Whenever this attacks, put a +1/+1 counter on it."]}
  - {name: Cone Snail, ec: 20, type: soldier, count: 4, power_sources: [Water], health: 14, offense: 9, defense: 1, speed: 1, class: Mollusca, subclass: Snail, effects: ["When this is played, give target enemy Soldier Poison 4."]}
  - {name: Ink Hoarder, ec: 31, type: soldier, count: 4, power_sources: [Water], health: 16, offense: 11, speed: 4, class: Mollusca, subclass: Squid, effects: ["This enters the field with 3 ink counters.", "Remove an ink counter from this: target enemy Soldier gets -4 OFF this turn."]}
  - {name: Conch Bruiser, ec: 26, type: soldier, count: 4, power_sources: [Water], health: 23, offense: 15, defense: 1, speed: 1, class: Mollusca, subclass: Snail}
  - {name: Reef Octopus, ec: 29, type: soldier, count: 4, power_sources: [Water], health: 18, offense: 13, speed: 4, class: Mollusca, subclass: Octopus}
  - {name: Layer of Nacre, ec: 16, type: event, count: 4, power_sources: [Water], effects: ["Put 3 counters on target friendly Soldier and draw a card."]}
  - {name: Spring Tide, ec: 10, type: event, count: 4, power_sources: [Water], effects: ["Your Soldiers get +2 OFF and +2 Health permanently."]}
  - {name: Pressure Vent, ec: 30, type: object, count: 4, power_sources: [Water], health: 18, defense: 1, effects: ["At the start of your turn, put a charge counter on this.", "Remove 2 charge counters from this: deal 15 damage to target Soldier."]}
