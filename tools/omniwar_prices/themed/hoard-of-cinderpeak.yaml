game: omniwar
price_list: standard-2
cards:
  - {name: Kobold Eggkeeper, ec: 19, type: soldier, count: 4, power_sources: [Fire], health: 10, offense: 4, defense: 1, speed: 2, class: Reptile, subclass: Kobold, effects: ["Your Dragons cost 5 less."]}
  - {name: Soot Whelp, ec: 14, type: soldier, count: 4, power_sources: [Fire, Air], health: 10, offense: 7, speed: 3, class: Reptile, subclass: Dragon, effects: [Flying]}
  - {name: Speckled Egg, ec: 15, type: object, count: 3, power_sources: [Fire], health: 10, defense: 2, effects: ["When this is destroyed, put a Dragon with EC 30 or less from your hand onto the field."]}
  - {name: Coinscale Drake, ec: 28, type: soldier, count: 4, power_sources: [Fire, Air], health: 18, offense: 12, defense: 1, speed: 3, class: Reptile, subclass: Dragon, effects: [Flying, "Whenever this deals damage to a player, gain 10 Energy."]}
  - {name: Ashwing Marauder, ec: 34, type: soldier, count: 3, power_sources: [Fire, Air], health: 22, offense: 14, defense: 1, speed: 3, class: Reptile, subclass: Dragon, effects: [Flying, "Battlecry: Deal 8 damage to an enemy Soldier."]}
  - {name: Queen Vorrathax, ec: 50, type: soldier, count: 2, power_sources: [Fire, Air], health: 26, offense: 17, defense: 2, speed: 3, class: Reptile, subclass: Dragon, effects: [Flying, "When this is summoned, deal 6 damage to all non-Dragon Soldiers."]}
  - {name: Slumbering Wyrm, ec: 28, type: soldier, count: 3, power_sources: [Earth], health: 30, offense: 15, defense: 2, speed: 1, class: Reptile, subclass: Dragon, effects: ["This can't attack unless it is damaged."]}
  - {name: Brood Matron, ec: 30, type: soldier, count: 3, power_sources: [Fire], health: 22, offense: 10, defense: 2, speed: 2, class: Reptile, subclass: Dragon, effects: ["Other Dragons you control have +5 Health and +1 DEF."]}
  - {name: Glittering Hoard, ec: 19, type: object, count: 3, power_sources: [Earth], health: 15, defense: 1, effects: ["Whenever you play a Dragon, draw a card."]}
  - {name: Gout of Flame, ec: 26, type: event, count: 4, power_sources: [Fire], effects: ["Deal 12 damage to target Soldier.", "If you control a Dragon, draw a card."]}
  - {name: Roar of Summons, ec: 4, type: event, count: 4, power_sources: [Air], effects: ["Look at the top 5 cards of your deck. Put a Dragon from among them into your hand and the rest on the bottom."]}
  - {name: Wing Buffet, ec: 41, type: event, count: 3, power_sources: [Air], effects: ["Return target enemy Soldier to its owner's hand."]}
