game: omniwar
price_list: standard-2
cards:
  - {name: Floe Pup, ec: 13, type: soldier, count: 4, power_sources: [ice], health: 12, offense: 6, speed: 2, class: Mammal, subclass: Walrus, effects: ['When this card is summoned, if you control another Walrus, draw a card.']}
  - {name: Moot Herald, ec: 19, type: soldier, count: 4, power_sources: [ice], health: 15, offense: 8, defense: 1, speed: 2, class: Mammal, subclass: Walrus, effects: ['When Moot Herald enters the field, look at the top 4 cards of your deck, add a Walrus among them to your hand and put the rest on the bottom.']}
  - {name: Ivory Huscarl, ec: 22, type: soldier, count: 4, power_sources: [ice, force], health: 18, offense: 8, defense: 1, speed: 2, class: Mammal, subclass: Walrus, effects: [This card gains 1 ATK for each other Walrus you control.]}
  - {name: Blubberguard, ec: 30, type: soldier, count: 4, power_sources: [ice], health: 23, offense: 7, defense: 2, speed: 1, class: Mammal, subclass: Walrus, effects: [Taunt]}
  - {name: Aurora Skald, ec: 19, type: soldier, count: 3, power_sources: [ice, energy], health: 16, offense: 8, defense: 1, speed: 2, class: Mammal, subclass: Walrus, effects: [Other Walruses you control get +2 ATK.]}
  - {name: Breathing-Hole Ambusher, ec: 23, type: soldier, count: 4, power_sources: [water], health: 15, offense: 10, speed: 3, class: Mammal, subclass: Walrus, effects: ['When this is summoned, deal 2 damage to an enemy Soldier for each Walrus you control.']}
  - {name: Grandmother Kelp, ec: 21, type: soldier, count: 3, power_sources: [water], health: 18, offense: 8, defense: 1, speed: 1, class: Mammal, subclass: Walrus, effects: ['At the end of your turn, heal 3 damage from each of your Walruses.']}
  - {name: Grudge-Keeper, ec: 24, type: soldier, count: 3, power_sources: [ice], health: 18, offense: 10, defense: 1, speed: 2, class: Mammal, subclass: Walrus, effects: ['Whenever another Walrus you control dies, this card gets +2 ATK permanently.']}
  - {name: Jarl Ormund Longtusk, ec: 30, type: soldier, count: 2, power_sources: [ice, force], health: 26, offense: 13, defense: 2, speed: 3, class: Mammal, subclass: Walrus, effects: [You can only summon this card if you control 2 or more Walruses., 'When this attacks, your Walruses gain Piercing until end of turn.']}
  - {name: Haul Out!, ec: 28, type: event, count: 3, power_sources: [water], effects: [Special Summon 1 Walrus with EC 25 or less from your deck.]}
  - {name: Avalanche of Tusks, ec: 11, type: event, count: 3, power_sources: [ice], effects: [Walruses you control get +5 ATK and +2 SPD until the end of the turn.]}
  - {name: The Speaking Berg, ec: 15, type: object, count: 3, power_sources: [ice], health: 18, effects: [Your Walrus Soldiers cost 3 less to play., Your Walruses have +1 DEF.]}
