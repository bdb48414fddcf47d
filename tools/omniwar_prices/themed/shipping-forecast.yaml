game: omniwar
price_list: standard-2
cards:
  - {name: Fog Bank, ec: 21, count: 4, type: soldier, health: 24, offense: 6, defense: 2, class: Bird, subclass: Gull, power_sources: [air, water], effects: [This can't attack., Taunt]}
  - {name: Lighthouse Keeper, ec: 23, count: 4, type: soldier, health: 17, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Human, power_sources: [energy], effects: ['When this is played, look at the top three cards of your deck. Put one into your hand and the rest on the bottom.']}
  - {name: Jack Frost, ec: 25, count: 3, type: soldier, health: 16, offense: 10, speed: 3, class: Mammal, subclass: Sprite, power_sources: [ice], effects: ['When Jack Frost enters, target enemy Soldier can''t attack or block until your next turn.']}
  - {name: Storm Petrel, ec: 25, count: 4, type: soldier, health: 14, offense: 10, speed: 4, class: Bird, subclass: Petrel, power_sources: [air], effects: [Flying, 'When this attacks, target enemy Soldier gets -3 SPD this turn.']}
  - {name: Drizzle Hag, ec: 26, count: 3, type: soldier, health: 19, offense: 9, defense: 1, speed: 1, class: Mammal, subclass: Witch, power_sources: [water], effects: [Enemy Soldiers get -1 OFF.]}
  - {name: The North Wind, ec: 37, count: 3, type: soldier, health: 18, offense: 11, speed: 3, class: Bird, subclass: Eagle, power_sources: [air, ice], effects: ['When this is played, return target enemy Soldier that costs 25 or less to its owner''s hand.']}
  - {name: Hail Shepherd, ec: 25, count: 4, type: soldier, health: 16, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Giant, power_sources: [ice], effects: ['When this is played, deal 3 damage to all enemy Soldiers.']}
  - {name: The Snow Queen, ec: 36, count: 2, type: soldier, health: 25, offense: 13, defense: 1, speed: 3, class: Mammal, subclass: Witch, power_sources: [ice], effects: ['Once per turn, you may pay 10 Energy to halve target enemy Soldier''s OFF until end of turn.']}
  - {name: Dead Calm, ec: 12, count: 3, type: event, power_sources: [air], effects: [Counter target Event. Draw a card.]}
  - {name: Lost With All Hands, ec: 36, count: 4, type: event, power_sources: [water], effects: [Destroy target enemy Soldier.]}
  - {name: Gale Force Twelve, ec: 43, count: 2, type: event, power_sources: [air], effects: [Deal 12 damage to every Soldier.]}
  - {name: Red Sky at Morning, ec: 45, count: 2, type: event, power_sources: [air], effects: [Target opponent skips their next Battle Phase.]}
  - {name: Brass Barometer, ec: 5, count: 2, type: object, health: 12, power_sources: [air], effects: ['At the start of your turn, if an opponent controls more Soldiers than you, draw a card.']}
