game: omniwar
price_list: standard-2
cards:
  - {name: Alley Kit, ec: 19, type: soldier, count: 4, health: 12, offense: 7, speed: 3, power_sources: [earth], class: Mammal, subclass: Raccoon, effects: [This gets +1 ATK for each other Raccoon you control.]}
  - {name: Fence-Top Lookout, ec: 22, type: soldier, count: 4, health: 15, offense: 8, defense: 1, speed: 4, power_sources: [air], class: Mammal, subclass: Raccoon, effects: ['When this enters the field, look at the top 3 cards of your deck, put a Raccoon from among them into your hand and the rest on the bottom.']}
  - {name: Auntie Two-Lids, ec: 25, type: soldier, count: 4, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Raccoon, effects: [Other Raccoons you control get +3 ATK.]}
  - {name: Porch Pirate, ec: 25, type: soldier, count: 4, health: 16, offense: 10, speed: 4, power_sources: [air], class: Mammal, subclass: Raccoon, effects: ['Whenever this deals combat damage to a player, draw a card.']}
  - {name: Dumpster Bouncer, ec: 27, type: soldier, count: 3, health: 20, offense: 7, defense: 1, speed: 1, power_sources: [earth], class: Mammal, subclass: Raccoon, effects: [Taunt, 'When this dies, create a 5/5 Raccoon token.']}
  - {name: Pizza Thief, ec: 26, type: soldier, count: 3, health: 16, offense: 10, defense: 1, speed: 3, power_sources: [fire], class: Mammal, subclass: Raccoon, effects: ['When this is summoned, heal 6 damage from each Raccoon you control.']}
  - {name: Rabid Randy, ec: 25, type: soldier, count: 3, health: 15, offense: 10, speed: 3, power_sources: [force], class: Mammal, subclass: Raccoon, effects: ['When this enters, it deals damage to target enemy Soldier equal to twice the number of Raccoons you control.']}
  - {name: Three Raccoons in a Trench Coat, ec: 39, type: soldier, count: 3, health: 22, offense: 14, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Raccoon, effects: ['When this dies, create three 4/4 Raccoon tokens.']}
  - {name: The Trash King, ec: 28, type: soldier, count: 2, health: 24, offense: 14, defense: 1, speed: 3, power_sources: [earth], class: Mammal, subclass: Raccoon, effects: [You can only summon this if you control 2 or more Raccoons., Other Raccoons you control get +2 ATK and have trample.]}
  - {name: Overflowing Wheelie Bin, ec: 8, type: object, count: 3, health: 18, defense: 1, power_sources: [earth], effects: [Your Raccoon Soldiers cost 3 less.]}
  - {name: Motion-Sensor Light, ec: 6, type: event, count: 3, power_sources: [energy], effects: ['When a Raccoon you control is attacked, negate that attack and draw a card.']}
  - {name: It's Bin Night!, ec: 9, type: event, count: 2, power_sources: [force], effects: [Your Raccoon Soldiers get +5 ATK and +2 SPD until end of turn.]}
  - {name: They Always Come Back, ec: 8, type: event, count: 2, power_sources: [earth], effects: [Return up to two Raccoons from your graveyard to your hand.]}
