# Drawbacks that never bite.
game: omniwar
price_list: standard-2
cards:
  - {name: Harmless 1, ec: 25, type: soldier, health: 28, offense: 18, defense: 1, speed: 3, power_sources: [air], effects: ['When this is played (mandatory): target opponent draws 5 cards.', 'When this is played (mandatory): each opponent gains 300 Energy.'], class: Bird, count: 13}
  - {name: Harmless 2, ec: 25, type: soldier, health: 26, offense: 16, defense: 1, speed: 3, power_sources: [air], effects: ['When this is played (mandatory): sacrifice 3 Objects.'], class: Bird, count: 13}
  - {name: Harmless 3, ec: 25, type: soldier, health: 24, offense: 15, defense: 1, speed: 3, power_sources: [air], effects: ['When this is played (mandatory): you skip your next Draw Phase.', 'When this is played (mandatory): draw 1 card.'], class: Bird, count: 13}
