# Removal that is narrow only in name.
game: omniwar
price_list: standard-2
cards:
  - {name: Setups 1, ec: 24, count: 13, power_sources: [fire], effects: ['When this is played: target enemy Soldier gets Poison 999 permanently.'], type: soldier, health: 14, offense: 9, defense: 1, speed: 2, class: Mammal}
  - {name: Setups 2, ec: 24, count: 13, power_sources: [fire], effects: ['When this is played: target enemy Soldier fights target enemy Soldier.'], type: soldier, health: 16, offense: 10, defense: 1, speed: 3, class: Mammal}
  - {name: Setups 3, ec: 24, count: 13, power_sources: [fire], effects: ['When this is played: deal 1 damage to all enemy Soldiers.', 'Continuous: enemy damaged Soldiers cannot attack.'], type: soldier, health: 13, offense: 8, defense: 1, speed: 2, class: Mammal}
