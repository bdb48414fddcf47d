# Soldiers that take an enemy with them, or bring another as they fall.
game: omniwar
price_list: standard-2
cards:
  - {name: Revenge 1, ec: 25, count: 13, power_sources: [fire], effects: ['When this is destroyed: destroy target enemy Soldier.'], type: soldier, health: 14, offense: 9, speed: 2, class: Mammal}
  - {name: Revenge 2, ec: 25, count: 13, power_sources: [fire], effects: ['When this is destroyed: put a Soldier with EC 25 or less from your graveyard onto the field.'], type: soldier, health: 16, offense: 10, speed: 2, class: Mammal}
  - {name: Revenge 3, ec: 25, count: 13, power_sources: [fire], effects: ['When this is destroyed: each opponent loses 50 Energy.'], type: soldier, health: 18, offense: 12, speed: 2, class: Mammal}
