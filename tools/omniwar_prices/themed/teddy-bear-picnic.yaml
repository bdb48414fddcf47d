game: omniwar
price_list: standard-2
cards:
  - {name: Button-Eye Cub, ec: 18, type: soldier, count: 4, health: 13, offense: 8, speed: 2, power_sources: [earth], class: Mammal, subclass: Teddy, effects: [This gets +3 OFF as long as you control another Teddy.]}
  - {name: Grandpa Threadbare, ec: 21, type: soldier, count: 3, health: 18, offense: 8, defense: 1, speed: 1, power_sources: [earth], class: Mammal, subclass: Teddy, effects: [Your other Teddies get +2 OFF and +1 DEF.]}
  - {name: Picnic Scout, ec: 21, type: soldier, count: 4, health: 14, offense: 9, speed: 3, power_sources: [air], class: Mammal, subclass: Teddy, effects: ['When Picnic Scout arrives, look at the top 4 cards of your deck, put a Teddy from among them into your hand and the rest on the bottom.']}
  - {name: Nurse Patchwork, ec: 26, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Teddy, effects: ['Whenever you play another Teddy, heal 4 damage from each of your Teddies.']}
  - {name: Bedtime Sentry, ec: 31, type: soldier, count: 4, health: 22, offense: 8, defense: 2, speed: 1, power_sources: [force], class: Mammal, subclass: Teddy, effects: [Taunt]}
  - {name: Honeypot Bruiser, ec: 26, type: soldier, count: 4, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Teddy, effects: ['Whenever this attacks, it gets +2 OFF for each other Teddy you control until end of turn.']}
  - {name: Giant Fairground Prize, ec: 37, type: soldier, count: 2, health: 27, offense: 16, defense: 1, speed: 2, power_sources: [force], class: Mammal, subclass: Teddy, effects: [This card costs 2 less for each Teddy you control., Trample]}
  - {name: Overprotective Panda, ec: 26, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Teddy, effects: ['When another Teddy you control dies, this gets +2 OFF permanently.']}
  - {name: Tea Party Hostess, ec: 23, type: soldier, count: 3, health: 15, offense: 9, defense: 1, speed: 3, power_sources: [water], class: Mammal, subclass: Teddy, effects: [Teddies cost you 2 less to play.]}
  - {name: Checkered Blanket, ec: 6, type: object, count: 3, health: 15, power_sources: [earth], effects: [All your Teddies have +4 Health.]}
  - {name: Group Hug, ec: 12, type: event, count: 4, power_sources: [force], effects: [Teddies you control get +5 OFF and +2 DEF until end of turn.]}
  - {name: Big Surprise in the Woods, ec: 6, type: event, count: 3, power_sources: [earth], effects: [Choose a Teddy you control. It gets +4 OFF this turn and fights an enemy Soldier.]}
