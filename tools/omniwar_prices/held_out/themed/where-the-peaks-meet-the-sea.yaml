game: omniwar
price_list: standard-2
cards:
  - {name: Crag Eagle, type: soldier, count: 4, health: 16, offense: 10, speed: 3, power_sources: [air], class: Bird, subclass: Eagle, effects: [Flying]}
  - {name: Pass Lynx, type: soldier, count: 4, health: 16, offense: 10, defense: 1, speed: 3, power_sources: [earth], class: Mammal, subclass: Lynx, effects: ['When this enters the field, search your deck for Crag Eagle.']}
  - {name: Shingle Goat, type: soldier, count: 4, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Goat, effects: ['When this enters the field, search your deck for Harbour Salmon.']}
  - {name: Harbour Salmon, type: soldier, count: 4, health: 15, offense: 9, speed: 3, power_sources: [water], class: Fish, subclass: Salmon, effects: ['When this leaves the field, draw a card.']}
  - {name: Stack Puffin, type: soldier, count: 4, health: 15, offense: 8, defense: 1, speed: 3, power_sources: [air, water], class: Bird, subclass: Puffin, effects: ['When this enters the field, look at the top 4 cards of your deck, take 1 and put the rest on the bottom.']}
  - {name: Grotto Hermit, type: soldier, count: 4, health: 18, offense: 8, defense: 2, speed: 1, power_sources: [water], class: Arthropod, subclass: Crab, effects: ['Once per turn, you may play a Fusion from your Reserve.']}
  - {name: Figurehead Carver, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Beaver, effects: [Your Fusions get +4 ATK and +1 DEF.]}
  - {name: Meeting of the Waters, type: event, count: 5, power_sources: [water], effects: [Play a Fusion from your Reserve.]}
  - {name: Washed Ashore, type: event, count: 3, power_sources: [water], effects: [Return up to two Soldiers from your graveyard to your hand.]}
  - {name: Cliff Fall, type: event, count: 4, power_sources: [earth], effects: [Deal 18 damage to target enemy Soldier.]}
  - {name: Headland Griffin, type: soldier, zone: reserve, reserve: fusion, forms: [Crag Eagle, Pass Lynx], count: 2, health: 34, offense: 20, defense: 2, speed: 5, power_sources: [air, earth], class: Bird, subclass: Griffin, effects: ['Flying, first strike']}
  - {name: Firth Capricorn, type: soldier, zone: reserve, reserve: fusion, forms: [Shingle Goat, Harbour Salmon], count: 2, health: 36, offense: 17, defense: 3, speed: 3, power_sources: [water, earth], class: Fish, subclass: Goat, effects: ['When this enters the field, return target enemy Soldier to its owner''s hand.']}
  - {name: Squall Roc, type: soldier, zone: reserve, reserve: fusion, forms: any 2 Birds, count: 2, health: 28, offense: 16, defense: 1, speed: 4, power_sources: [air], class: Bird, subclass: Roc, effects: [Flying, 'When this enters the field, deal 5 damage to each enemy Soldier.']}
