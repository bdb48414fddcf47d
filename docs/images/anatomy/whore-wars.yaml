deck: decks/whore-wars/last-call.yaml
card: The Merry Widow
labels:
  Name: [9, 7.5]
  Art: [13, 24]
  Type: [2.6, 44.4]
  Sex power: [4.6, 55]
  Text box: [5.5, 64.5]
  Cost: [60.6, 22]
  Attack: [43.4, 51]
  Defense: [59.2, 57]
  Flavor: [55, 77]
