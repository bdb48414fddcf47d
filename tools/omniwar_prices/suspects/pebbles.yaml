# Cheap Objects that meet a Summon Requirement.
game: omniwar
price_list: standard-2
cards:
  - {name: Pebbles 1, ec: 25, power_sources: [air], type: soldier, health: 32, offense: 20, defense: 1, speed: 3, effects: [Summon only if you control 3 or more Objects.], class: Mammal, subclass: Bear, count: 24}
  - {name: Pebbles 2, ec: 4, power_sources: [air], type: object, health: 1, effects: ['When this is played: draw 1 card.'], count: 24}
