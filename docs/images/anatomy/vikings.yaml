deck: decks/vikings/skerry-raiders.yaml
card: Grandpa Troll
labels:
  Name: [52, 8]
  Cost in Gold: [5.2, 20]
  Cost in Beer: [6, 32]
  Art: [52, 27]
  Strength: [4.8, 53]
  Type: [44.5, 55]
  Defense: [59.4, 48.5]
  Text: [8.5, 66]
  Flavor: [53.5, 74]
  Guild Wars mark: [4.8, 82]
  Victory Points: [59.5, 81]
