deck: decks/fantasy-wars/host-of-the-margins.yaml
card: The Hare Apparent
labels:
  Attack: [3.6, 7.4]
  Art: [10, 24]
  Points: [3.4, 49]
  Tags, explained: [7.6, 60]
  Text: [7.6, 73]
  Defense: [60.2, 7]
  General's crown: [36.5, 16]
  Victory Points: [60.2, 46]
  Type and roles: [47, 52]
