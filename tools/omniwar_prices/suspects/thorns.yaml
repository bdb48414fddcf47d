# Sturdy Soldiers that answer each of the enemy's attacks and plays.
game: omniwar
price_list: standard-2
cards:
  - {name: Thorns 1, ec: 23, type: soldier, health: 24, offense: 2, defense: 3, power_sources: [ice], effects: ['Each time an enemy Soldier attacks: that card gets -1 OFF permanently.'], count: 13}
  - {name: Thorns 2, ec: 25, type: soldier, health: 33, offense: 3, defense: 1, power_sources: [ice], effects: ['Each time an opponent plays a Soldier: that card gets Poison 5 permanently.'], count: 13}
  - {name: Thorns 3, ec: 24, type: soldier, health: 32, offense: 2, defense: 1, power_sources: [ice], effects: ['Each time a friendly Soldier is attacked: deal 3 damage to the attacker.'], count: 13}
