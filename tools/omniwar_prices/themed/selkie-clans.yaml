game: omniwar
price_list: standard-2
cards:
  - {name: Selkie Pup, ec: 16, count: 4, type: soldier, health: 12, offense: 8, speed: 2, class: Mammal, subclass: Selkie, power_sources: [water], effects: ['When this enters the field, if you control another Selkie, draw a card.']}
  - {name: Skerry Lookout, ec: 23, count: 4, type: soldier, health: 16, offense: 10, speed: 3, class: Mammal, subclass: Selkie, power_sources: [water], effects: ['Whenever this attacks, another target Selkie you control gets +3 OFF this turn.']}
  - {name: Grandmother Greycoat, ec: 23, count: 3, type: soldier, health: 19, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Selkie, power_sources: [water], effects: [Other Selkie Soldiers you control get +2 OFF.]}
  - {name: Beachmaster, ec: 31, count: 3, type: soldier, health: 22, offense: 10, defense: 1, speed: 1, class: Mammal, subclass: Selkie, power_sources: [water, force], effects: [Taunt]}
  - {name: Moonlit Dancer, ec: 21, count: 4, type: soldier, health: 15, offense: 7, speed: 3, class: Mammal, subclass: Selkie, power_sources: [water], effects: [This gets +1 OFF for each other Selkie you control.]}
  - {name: Sealskin Seamstress, ec: 23, count: 3, type: soldier, health: 17, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Selkie, power_sources: [water], effects: ['When Sealskin Seamstress arrives, heal 6 damage from each Selkie you control.']}
  - {name: Herring Thief, ec: 24, count: 4, type: soldier, health: 15, offense: 11, speed: 3, class: Mammal, subclass: Selkie, power_sources: [water], effects: ['When this deals damage to a player, gain 10 Energy.']}
  - {name: The Seventh Daughter, ec: 21, count: 3, type: soldier, health: 16, offense: 10, speed: 2, class: Mammal, subclass: Selkie, power_sources: [water], effects: ['When this dies, search your deck for a Selkie and put it into your hand.']}
  - {name: King Under the Skerry, ec: 45, count: 2, type: soldier, health: 24, offense: 13, defense: 1, speed: 3, class: Mammal, subclass: Selkie, power_sources: [water, force], effects: [Your Selkie Soldiers have +1 DEF., 'When this is played, create a 6/6 Seal token.']}
  - {name: Seven Tears in the Sea, ec: 8, count: 3, type: event, power_sources: [water], effects: [Return up to two Selkie Soldiers from your graveyard to your hand.]}
  - {name: The Clans Come Ashore, ec: 11, count: 3, type: event, power_sources: [water], effects: [Selkie Soldiers you control get +4 OFF and +2 SPD until end of turn.]}
  - {name: Drag Beneath the Kelp, ec: 13, count: 4, type: event, power_sources: [water], effects: [Deal 4 damage to target enemy Soldier for each Selkie you control.]}
