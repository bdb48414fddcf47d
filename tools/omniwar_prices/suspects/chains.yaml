# Effects that set each other off.
game: omniwar
price_list: standard-2
cards:
  - {name: Chains 1, ec: 24, type: soldier, health: 17, offense: 8, power_sources: [air], effects: ['Each time this is healed: this gets +2 DEF permanently.', 'Each time a friendly Soldier takes damage: heal 1 damage from your Soldiers.'], class: Mammal, count: 13}
  - {name: Chains 2, ec: 25, type: soldier, health: 21, offense: 13, power_sources: [air], effects: ['Each time you gain Energy: this gets +1 DEF permanently.', 'Each time a friendly Soldier attacks: gain 1 Energy.', Lifelink.], class: Mammal, count: 13}
  - {name: Chains 3, ec: 25, type: soldier, health: 21, offense: 12, power_sources: [air], effects: ['When this is played: your other Soldiers have Last Stand.'], class: Mammal, count: 13}
