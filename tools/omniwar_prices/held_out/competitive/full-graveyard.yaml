game: omniwar
price_list: standard-2
cards:
  - {name: Full Graveyard, type: soldier, count: 300, power_sources: [air], effects: ['Continuous: this gets +1 DEF for each Soldier in your graveyard.', 'To summon, mill 7 cards.'], health: 8, offense: 8, defense: 0, speed: 0}
