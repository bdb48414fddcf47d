game: omniwar
price_list: standard-2
cards:
  - {name: Brisket Brawler, ec: 24, type: soldier, count: 4, health: 18, offense: 11, defense: 1, speed: 2, power_sources: [fire], class: Food, subclass: Meat, effects: ['When this enters the field, search your deck for a Bread.']}
  - {name: Tortilla Glider, ec: 21, type: soldier, count: 4, health: 14, offense: 8, speed: 4, power_sources: [air], class: Food, subclass: Bread, effects: [Flying, 'When this leaves the field, draw a card.']}
  - {name: Kimchi Firebrand, ec: 25, type: soldier, count: 4, health: 15, offense: 9, speed: 3, power_sources: [fire], class: Food, subclass: Vegetable, effects: ['When this enters the field, deal 6 damage to target enemy Soldier.']}
  - {name: Noodle Wrangler, ec: 25, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 3, power_sources: [water], class: Food, subclass: Noodle, effects: ['When this is summoned, target enemy Soldier loses 3 SPD until the end of their next turn.']}
  - {name: Brioche Bodyguard, ec: 25, type: soldier, count: 4, health: 20, offense: 6, defense: 2, speed: 1, power_sources: [earth], class: Food, subclass: Bread, effects: [Taunt]}
  - {name: Chef Okoro, ec: 26, type: soldier, count: 4, health: 15, offense: 8, defense: 1, speed: 3, power_sources: [fire], class: Mammal, subclass: Chef, effects: ['Once per turn: play a Fusion Soldier from your Reserve.']}
  - {name: Prep Cook, ec: 21, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 3, power_sources: [water], class: Mammal, subclass: Chef, effects: ['When this enters the field, add 1 "Order Up!" from your deck to your hand.']}
  - {name: Order Up!, ec: 4, type: event, count: 5, power_sources: [fire], effects: [Play a Fusion Soldier from your Reserve.]}
  - {name: Leftovers, ec: 8, type: event, count: 4, power_sources: [ice], effects: [Return up to 2 Food Soldiers from your graveyard to your hand.]}
  - {name: Grease Fire, ec: 32, type: event, count: 3, power_sources: [fire], effects: [Deal 8 damage to each enemy Soldier.]}
  - {name: Korean Taco Dragon, ec: 33, type: soldier, count: 2, zone: reserve, reserve: fusion, forms: [Tortilla Glider, Kimchi Firebrand], health: 32, offense: 20, defense: 2, speed: 5, power_sources: [fire, air], class: Food, subclass: Dragon, effects: [Flying, 'When this is Fusion Summoned, deal 8 damage to all enemy Soldiers.']}
  - {name: Ramen Burger Colossus, ec: 24, type: soldier, count: 2, zone: reserve, reserve: fusion, forms: [Noodle Wrangler, Brisket Brawler], health: 40, offense: 20, defense: 3, speed: 3, power_sources: [water, earth], class: Food, subclass: Giant, effects: ['Trample, lifelink']}
  - {name: The Burnt-Ends Slider, ec: 32, type: soldier, count: 2, zone: reserve, reserve: fusion, forms: [Brioche Bodyguard, Brisket Brawler], health: 36, offense: 17, defense: 3, speed: 3, power_sources: [fire, earth], class: Food, subclass: Meat, effects: [Taunt, 'When this is attacked, deal 6 damage to the attacker.']}
  - {name: Chef's Special, ec: 23, type: soldier, count: 2, zone: reserve, reserve: fusion, forms: any 2 Food Soldiers, health: 28, offense: 17, defense: 2, speed: 4, power_sources: [force], class: Food, subclass: Chimera, effects: ['When this enters the field, choose one: draw 2 cards; or destroy target Object; or gain 60 Energy.']}
