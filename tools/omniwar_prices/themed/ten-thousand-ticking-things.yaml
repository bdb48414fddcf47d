game: omniwar
price_list: standard-2
cards:
  - {name: Wind-Up Scarab, ec: 13, type: soldier, count: 4, power_sources: [energy], health: 9, offense: 6, speed: 3, class: Arthropod, subclass: Scarab, effects: ['When this dies, create a 4/4 Cog token.']}
  - {name: Escapement Twins, ec: 21, type: soldier, count: 4, power_sources: [energy], health: 12, offense: 7, speed: 3, class: Arthropod, subclass: Cricket, effects: ['When this card is summoned, summon a 7/7 Cricket token.']}
  - {name: Brass Broodmother, ec: 19, type: soldier, count: 3, power_sources: [earth, energy], health: 20, offense: 6, defense: 1, speed: 1, class: Arthropod, subclass: Beetle, effects: ['At the start of each of your turns, make a 4/4 Cog token.']}
  - {name: Tin Locust, ec: 21, type: soldier, count: 4, power_sources: [air], health: 12, offense: 6, speed: 4, class: Arthropod, subclass: Locust, effects: [Flying, 'When this attacks, it gets +1 ATK for each token you control until end of turn.']}
  - {name: Foreman Mantis, ec: 31, type: soldier, count: 4, power_sources: [force], health: 16, offense: 9, defense: 1, speed: 3, class: Arthropod, subclass: Mantis, effects: [Tokens you control have +2 ATK and +1 SPD.]}
  - {name: Scrap Weevil, ec: 21, type: soldier, count: 3, power_sources: [earth], health: 17, offense: 9, defense: 1, speed: 2, class: Arthropod, subclass: Weevil, effects: ['Sacrifice a Cog: this card gets +6 ATK this turn.']}
  - {name: Alarm Cicada, ec: 26, type: soldier, count: 4, power_sources: [air], health: 15, offense: 8, defense: 1, speed: 2, class: Arthropod, subclass: Cicada, effects: ['Once per turn, when you are attacked, create a 3/3 Cog token with Taunt.']}
  - {name: Tally Spider, ec: 19, type: soldier, count: 3, power_sources: [energy], health: 16, offense: 9, defense: 1, speed: 2, class: Arthropod, subclass: Spider, effects: ['Whenever another Soldier enters the field under your control, your opponent loses 3 life.']}
  - {name: The Mainspring Queen, ec: 34, type: soldier, count: 2, power_sources: [energy], health: 22, offense: 9, defense: 1, speed: 2, class: Arthropod, subclass: Bee, effects: ['When The Mainspring Queen is summoned, create three 4/4 Drone tokens with Flying.']}
  - {name: Spill the Toybox, ec: 31, type: event, count: 4, power_sources: [energy], effects: [Create four 4/4 Cog tokens.]}
  - {name: The Stroke of Twelve, ec: 5, type: event, count: 3, power_sources: [force], effects: ['If you control 5 or more Soldiers, your Soldiers all get +5 ATK this turn.']}
  - {name: Assembly Hive, ec: 14, type: object, count: 2, power_sources: [earth], health: 16, effects: ['Once per turn, you may pay 5 Energy to create a 5/5 Worker token.']}
