# OFF that is there only in an attack.
game: omniwar
price_list: standard-2
cards:
  - {name: Bursts 1, ec: 25, type: soldier, health: 24, offense: 1, defense: 1, speed: 3, power_sources: [air], effects: ['When this attacks: this gets +16 OFF.'], class: Bird, count: 20}
  - {name: Bursts 2, ec: 25, type: soldier, health: 16, offense: 0, speed: 6, power_sources: [air], effects: ['When this attacks: this gets +26 OFF.'], class: Bird, count: 20}
