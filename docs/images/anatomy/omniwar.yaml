deck: decks/omniwar/frost-legion.yaml
card: Frost Titan
labels:
  Energy Cost: [3.4, 8]
  Power Sources: [4.2, 17.6]
  Name: [58.6, 7.5]
  Art, or an emblem: [54, 27]
  Reserve mark: [45, 44.6]
  Type, Class, Sub-Class: [4, 49.2]
  Effects: [57.4, 61]
  Health and Offense: [3.6, 79]
  Defense and Speed: [59.8, 79]
  Price list: [60.2, 84.8]
