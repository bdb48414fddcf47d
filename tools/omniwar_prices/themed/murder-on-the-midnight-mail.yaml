game: omniwar
price_list: standard-2
cards:
  - {name: Inspector Quillfeather, ec: 25, type: soldier, count: 3, health: 16, offense: 8, defense: 1, speed: 3, power_sources: [water], class: Bird, subclass: Owl, effects: ['When this is played, look at your opponent''s hand and choose a card from it. They discard that card.']}
  - {name: Constable Plod, ec: 26, type: soldier, count: 4, health: 20, offense: 7, defense: 1, speed: 1, power_sources: [force], class: Reptile, subclass: Triceratops, effects: [Taunt]}
  - {name: Arresting Officer, ec: 29, type: soldier, count: 4, health: 13, offense: 6, speed: 2, power_sources: [force], class: Mammal, subclass: Human, effects: ['When this is played, exile target enemy Soldier with EC 25 or less until this leaves the field.']}
  - {name: Station Bloodhound, ec: 25, type: soldier, count: 4, health: 16, offense: 10, defense: 1, speed: 3, power_sources: [earth], class: Mammal, subclass: Dog, effects: ['When this is played, draw a card, then discard a card.']}
  - {name: Night Porter, ec: 24, type: soldier, count: 4, health: 18, offense: 9, defense: 1, speed: 2, power_sources: [ice], class: Mammal, subclass: Human, effects: ['When this is played, target enemy Soldier can''t attack or block until your next turn.']}
  - {name: Dowager with a Notebook, ec: 27, type: soldier, count: 3, health: 16, offense: 6, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Human, effects: ['Each time an opponent plays a Soldier, put a clue counter on this.', 'Remove 3 clue counters from this: deal 15 damage to target enemy Soldier.']}
  - {name: Cross-Examiner, ec: 25, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 3, power_sources: [water], class: Bird, subclass: Crow, effects: ['Whenever an enemy Soldier attacks, it gets -2 OFF this turn.']}
  - {name: Objection!, ec: 12, type: event, count: 2, power_sources: [water], effects: [Counter target Event. Draw a card.]}
  - {name: The Butler Did It, ec: 31, type: event, count: 3, power_sources: [water], effects: [Destroy the enemy Soldier with the highest OFF.]}
  - {name: Put Off at the Next Stop, ec: 25, type: event, count: 3, power_sources: [ice], effects: [Return target enemy Soldier with EC 25 or less to its owner's hand.]}
  - {name: Everyone to the Dining Car, ec: 50, type: event, count: 2, power_sources: [water], effects: [Destroy all Soldiers.]}
  - {name: Interview Compartment, ec: 9, type: object, count: 2, health: 16, power_sources: [ice], effects: ['Once per turn, pay 5 Energy: target enemy Soldier loses all abilities and gets -4 OFF until end of turn.']}
  - {name: The Great Detective, ec: 37, type: soldier, count: 2, health: 23, offense: 13, defense: 2, speed: 4, power_sources: [water], class: Reptile, subclass: Troodon, effects: [Hexproof, 'Whenever this destroys a Soldier, draw a card.']}
