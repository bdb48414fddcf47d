# Soldiers that gain Health as fast as they lose it.
game: omniwar
price_list: standard-2
cards:
  - {name: Regrowth 1, ec: 25, power_sources: [air], type: soldier, health: 5, offense: 9, effects: ['When this is attacked: this gets +28 Health permanently.'], class: Mammal, subclass: Bear, count: 10}
  - {name: Regrowth 2, ec: 25, power_sources: [air], type: soldier, health: 23, offense: 7, defense: 3, effects: ['Each time this takes damage: heal all damage from this.'], class: Mammal, subclass: Bear, count: 10}
  - {name: Regrowth 3, ec: 24, power_sources: [air], type: soldier, health: 16, offense: 9, effects: ['When this is attacked: double this card''s Health permanently.'], class: Mammal, subclass: Bear, count: 10}
  - {name: Regrowth 4, ec: 25, power_sources: [air], type: soldier, health: 5, offense: 7, effects: ['Continuous: your Soldiers get +15 Health.'], class: Mammal, subclass: Bear, count: 10}
