# Damage to every enemy, set off by heals and deaths.
game: omniwar
price_list: standard-2
cards:
  - {name: Echoes 1, ec: 24, count: 10, power_sources: [air], effects: ['Each time a friendly Soldier is healed: deal 1 damage to all enemy Soldiers.'], type: soldier, health: 19, offense: 12, class: Bird}
  - {name: Echoes 2, ec: 25, count: 10, power_sources: [air], effects: ['Trigger: heal 2 damage from your Soldiers.'], type: soldier, health: 26, offense: 11, class: Bird}
  - {name: Echoes 3, ec: 25, count: 20, power_sources: [air], effects: ['When this is destroyed: deal 9 damage to all enemy Soldiers.'], type: soldier, health: 20, offense: 9, class: Bird}
