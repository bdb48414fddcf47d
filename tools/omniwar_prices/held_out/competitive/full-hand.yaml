game: omniwar
price_list: standard-2
cards:
  - {name: Full Hand, type: soldier, count: 40, power_sources: [air], effects: ['Continuous: this gets +1 OFF and +1 Health for each card in your hand.', 'When this is played: draw 3 cards.'], health: 8, offense: 2, defense: 0, speed: 2}
