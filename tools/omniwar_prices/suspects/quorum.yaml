# Tokens that meet a Summon Requirement.
game: omniwar
price_list: standard-2
cards:
  - {name: Quorum 1, ec: 25, type: soldier, health: 27, offense: 18, defense: 3, speed: 4, power_sources: [air], effects: [Summon only if you control 3 or more Soldiers.], class: Mammal, count: 24}
  - {name: Quorum 2, ec: 25, type: soldier, health: 20, offense: 12, power_sources: [air], effects: ['When this is played: create 1 Ant token (H 7, OFF 7).'], class: Mammal, count: 16}
