# Cheap Objects that count each other.
game: omniwar
price_list: standard-2
cards:
  - {name: Clutter 1, ec: 15, count: 22, power_sources: [fire], effects: ['Continuous: all enemy Soldiers get -1 OFF for each Object you control.'], type: object, health: 1}
  - {name: Clutter 2, ec: 8, count: 14, power_sources: [fire], effects: ['When this is played: draw 2 cards.'], type: object, health: 1}
  - {name: Clutter 3, ec: 21, count: 10, power_sources: [fire], effects: ['Trigger: deal 1 damage to all enemy Soldiers for each Object you control.'], type: object, health: 1}
  - {name: Clutter 4, ec: 25, count: 4, power_sources: [fire], type: soldier, health: 17, offense: 11, defense: 1, speed: 3, subclass: Bear, class: Mammal}
