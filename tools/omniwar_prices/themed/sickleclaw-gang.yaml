game: omniwar
price_list: standard-2
cards:
  - {name: Ma Sickleclaw, ec: 24, type: soldier, count: 3, health: 17, offense: 8, defense: 1, speed: 3, power_sources: [earth], class: Reptile, subclass: Raptor, effects: [Your other Raptors get +3 OFF.]}
  - {name: Canyon Lookout, ec: 22, type: soldier, count: 4, health: 14, offense: 8, speed: 4, power_sources: [earth], class: Reptile, subclass: Raptor, effects: ['When this enters the field, look at the top 4 cards of your deck, put a Raptor from among them into your hand and the rest on the bottom.']}
  - {name: The Talon Kid, ec: 29, type: soldier, count: 4, health: 14, offense: 10, speed: 4, power_sources: [earth], class: Reptile, subclass: Raptor, effects: [First strike]}
  - {name: Pack Rustler, ec: 26, type: soldier, count: 4, health: 17, offense: 7, defense: 1, speed: 3, power_sources: [earth], class: Reptile, subclass: Raptor, effects: ['Whenever this attacks, it gets +2 OFF this turn for each other Raptor you control.']}
  - {name: Doc Feathers, ec: 24, type: soldier, count: 3, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Reptile, subclass: Raptor, effects: ['When this is played, heal 6 damage from each Raptor you control.']}
  - {name: Clever Girl Clementine, ec: 24, type: soldier, count: 3, health: 15, offense: 10, speed: 4, power_sources: [earth], class: Reptile, subclass: Raptor, effects: ['As long as you control at least 3 Raptors, this can''t be blocked.']}
  - {name: Broody Bandit, ec: 21, type: soldier, count: 4, health: 16, offense: 8, defense: 1, speed: 2, power_sources: [earth], class: Reptile, subclass: Raptor, effects: ['When this dies, create a 6/6 Raptor token.']}
  - {name: Big Utah, ec: 30, type: soldier, count: 3, health: 21, offense: 12, defense: 1, speed: 2, power_sources: [earth, force], class: Reptile, subclass: Raptor, effects: [Trample, This costs 2 less for each Raptor you control.]}
  - {name: Grudge-Holding Cousin, ec: 23, type: soldier, count: 4, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Reptile, subclass: Raptor, effects: ['Whenever another Raptor you control dies, this gets +2 OFF permanently.']}
  - {name: Hole-in-the-Wall Nest, ec: 16, type: object, count: 2, health: 20, power_sources: [earth], effects: [Raptors you control have +1 DEF and +1 SPD.]}
  - {name: Ambush at Dry Gulch, ec: 16, type: event, count: 3, power_sources: [earth], effects: [Deal 5 damage to target enemy Soldier for each Raptor you control.]}
  - {name: Jailbreak, ec: 8, type: event, count: 3, power_sources: [earth], effects: [Return up to two Raptors from your graveyard to your hand.]}
