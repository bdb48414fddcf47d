game: omniwar
price_list: standard-2
cards:
  - {name: Rimegate Sentry, ec: 28, type: soldier, count: 4, power_sources: [ice], health: 21, offense: 6, defense: 2, speed: 1, class: Mammal, subclass: Muskox, effects: [Taunt, This card can't attack players.]}
  - {name: Snow Owl Archivist, ec: 23, type: soldier, count: 4, power_sources: [air, ice], health: 15, offense: 9, defense: 1, speed: 3, class: Bird, subclass: Owl, effects: ['When this is summoned, look at your opponent''s hand, then draw a card.']}
  - {name: Frostbite Bailiff, ec: 24, type: soldier, count: 4, power_sources: [ice], health: 17, offense: 10, defense: 1, speed: 2, class: Mammal, subclass: Fox, effects: ['When this enters the field, choose an enemy Soldier. It can''t attack or block until the end of your opponent''s next turn.']}
  - {name: Narwhal Duelist, ec: 26, type: soldier, count: 4, power_sources: [water], health: 15, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Narwhal, effects: ['Whenever this deals damage to a Soldier, that Soldier loses 3 ATK permanently.']}
  - {name: Whiteout Witch, ec: 26, type: soldier, count: 3, power_sources: [air], health: 16, offense: 8, defense: 1, speed: 2, class: Mammal, subclass: Hare, effects: [All Soldiers your opponent controls lose 2 SPD.]}
  - {name: Undertow Selkie, ec: 28, type: soldier, count: 3, power_sources: [water], health: 12, offense: 6, speed: 2, class: Mammal, subclass: Seal, effects: ['When this card is summoned, return an enemy Soldier that costs 25 or less to its owner''s hand.']}
  - {name: Penguin Magistrate, ec: 23, type: soldier, count: 3, power_sources: [ice], health: 17, offense: 9, defense: 1, speed: 2, class: Bird, subclass: Penguin, effects: ['When your opponent plays an Event, you can discard a card to negate it.']}
  - {name: Queen of the Sunless Months, ec: 36, type: soldier, count: 2, power_sources: [ice, energy], health: 25, offense: 12, defense: 2, speed: 3, class: Reptile, subclass: Dragon, effects: ['At the start of your turn, deal 3 damage to each non-Ice Soldier.']}
  - {name: Sealed in Blue Ice, ec: 21, type: event, count: 4, power_sources: [ice], effects: [Banish target enemy Soldier for 3 turns.]}
  - {name: Crevasse, ec: 33, type: event, count: 4, power_sources: [earth, ice], effects: ['When an enemy Soldier attacks, destroy the attacking Soldier.']}
  - {name: Forty Below, ec: 37, type: event, count: 2, power_sources: [ice], effects: [Deal 6 damage to all enemy Soldiers. They lose 2 SPD until your next turn.]}
  - {name: Aurora Lantern, ec: 7, type: object, count: 3, power_sources: [energy], health: 14, effects: ['At the beginning of your turn, the strongest enemy Soldier gets -4 ATK until your next turn.']}
