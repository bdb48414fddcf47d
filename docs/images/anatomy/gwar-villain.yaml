deck: decks/gwar/slag-moon-tour.yaml
card: The Easy Listening Hydra
labels:
  Violence cost: [4.6, 9]
  Name: [59.5, 10]
  Art: [53, 30]
  Attack icon: [5.4, 52.3]
  Defeat Effect icon: [57, 52.3]
  Defeat effects: [57.5, 63]
  Flavor: [7, 73]
  Suit: [4, 82]
  Victory Points: [49.5, 77]
  Factions: [60.6, 83]
