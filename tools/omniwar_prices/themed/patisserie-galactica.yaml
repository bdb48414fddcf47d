game: omniwar
price_list: standard-2
cards:
  - {name: Croissant Moon, ec: 25, type: soldier, count: 4, health: 16, offense: 10, defense: 1, speed: 3, power_sources: [air], class: Mollusca, subclass: Pastry, effects: ['When this is played, you may search your deck for a Ring Doughnut.']}
  - {name: Ring Doughnut, ec: 21, type: soldier, count: 4, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mollusca, subclass: Pastry, effects: ['When this leaves the field, gain 15 Energy.']}
  - {name: Ice Cream Comet, ec: 26, type: soldier, count: 4, health: 14, offense: 10, speed: 4, power_sources: [ice], class: Mollusca, subclass: Dessert, effects: ['When this is played, freeze an enemy Soldier.']}
  - {name: Solar Meringue, ec: 23, type: soldier, count: 4, health: 14, offense: 11, speed: 3, power_sources: [fire], class: Mollusca, subclass: Dessert, effects: ['When this is sacrificed, deal 6 damage to target enemy Soldier.']}
  - {name: Stardust Sprinkle, ec: 13, type: soldier, count: 4, health: 9, offense: 6, speed: 3, power_sources: [energy], class: Mollusca, subclass: Pastry, effects: ['When this is played, draw a card.']}
  - {name: Chef Andromeda, ec: 26, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 3, power_sources: [energy], class: Mollusca, subclass: Octopus, effects: ['Once per turn, you may Fusion Summon a Soldier from your Reserve.']}
  - {name: Milky Way Cow, ec: 35, type: soldier, count: 4, health: 20, offense: 10, defense: 1, speed: 1, power_sources: [water], class: Mammal, subclass: Cow, effects: [Your Fusion Soldiers get +3 OFF and +3 Health.]}
  - {name: Zero-Gravity Mixer, ec: 11, type: object, count: 4, health: 14, power_sources: [force], effects: ['Once per turn: play a Fusion from your Reserve.']}
  - {name: Fold Gently, ec: 8, type: event, count: 4, power_sources: [air], effects: ['Play a Fusion card from your Reserve, then draw a card.']}
  - {name: Save the Leftovers, ec: 8, type: event, count: 4, power_sources: [ice], effects: [Return 2 target Soldiers from your graveyard to your hand.]}
  - {name: Saturn Supreme, ec: 15, type: soldier, count: 2, health: 32, offense: 18, defense: 2, speed: 4, power_sources: [air, earth], class: Mollusca, subclass: Pastry, effects: [Flying], zone: reserve, reserve: fusion, forms: [Croissant Moon, Ring Doughnut]}
  - {name: Baked Alaska Nova, ec: 15, type: soldier, count: 2, health: 28, offense: 17, defense: 1, speed: 4, power_sources: [fire, ice], class: Mollusca, subclass: Dessert, effects: ['When this is Fusion Summoned, deal 6 damage to all enemy Soldiers.'], zone: reserve, reserve: fusion, forms: [Ice Cream Comet, Solar Meringue]}
  - {name: Croquembouche Colossus, ec: 17, type: soldier, count: 2, health: 28, offense: 15, defense: 2, speed: 2, power_sources: [force], class: Mollusca, subclass: Pastry, effects: ['When this is destroyed, create two 5/5 Profiterole tokens.'], zone: reserve, reserve: fusion, forms: any 2 Pastries}
