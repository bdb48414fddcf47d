# Soldiers that keep each other alive.
game: omniwar
price_list: standard-2
cards:
  - {name: Guardians 1, ec: 24, count: 13, power_sources: [air], effects: ['Continuous: your other Soldiers get +20 Health.'], type: soldier, health: 14, offense: 14, class: Bird}
  - {name: Guardians 2, ec: 24, count: 13, power_sources: [air], effects: ['Continuous: your other Soldiers get +4 DEF.'], type: soldier, health: 22, offense: 9, class: Bird}
  - {name: Guardians 3, ec: 25, count: 13, power_sources: [air], effects: ['Continuous: your other Soldiers get +3 SPD.', 'Continuous: your Soldiers get +X OFF, where X is this card''s SPD.'], type: soldier, health: 25, offense: 5, class: Bird}
