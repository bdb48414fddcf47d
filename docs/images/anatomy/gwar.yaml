deck: decks/gwar/slag-moon-tour.yaml
card: Gorlok the Riff Ogre
labels:
  Conquest cost: [4.6, 9]
  Name: [59.5, 10]
  Art: [53, 30]
  Conquest generated: [3.8, 51]
  Violence generated: [25, 55.6]
  Attack or Defense: [60.3, 52.3]
  Effects: [57, 62]
  Flavor: [7, 70.8]
  Suit: [4, 82]
  Victory Points: [49.5, 77]
  Factions: [60.6, 83]
