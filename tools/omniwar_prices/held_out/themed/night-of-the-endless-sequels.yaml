game: omniwar
price_list: standard-2
cards:
  - {name: Zombie Extra, type: soldier, count: 4, health: 14, offense: 9, speed: 1, power_sources: [earth], class: Mammal, subclass: Zombie, effects: ['When this is played, mill 3 cards.']}
  - {name: First to Check the Cellar, type: soldier, count: 4, health: 10, offense: 9, speed: 3, power_sources: [energy], class: Mammal, subclass: Human, effects: ['When this dies, draw two cards.']}
  - {name: Masked Franchise Star, type: soldier, count: 3, health: 16, offense: 11, speed: 1, power_sources: [force], class: Mammal, subclass: Zombie, effects: ['When this is destroyed, return it to your hand.']}
  - {name: Script Doctor, type: soldier, count: 4, health: 15, offense: 9, speed: 2, power_sources: [energy], class: Mammal, subclass: Human, effects: ['When this is played, return a Soldier from your graveyard to your hand.']}
  - {name: Cutting Room Blob, type: soldier, count: 4, health: 19, offense: 6, defense: 1, speed: 1, power_sources: [water], class: Mollusca, subclass: Slug, effects: [This gets +1 OFF for each Soldier in your graveyard.]}
  - {name: Vampire Producer, type: soldier, count: 3, health: 17, offense: 10, speed: 3, power_sources: [air], class: Mammal, subclass: Bat, effects: [Lifelink, 'Whenever another Soldier you control dies, each opponent loses 10 Energy.']}
  - {name: Ghost Writer, type: soldier, count: 3, health: 15, offense: 8, speed: 3, power_sources: [ice], class: Mammal, subclass: Ghost, effects: ['Banish 2 cards from your graveyard: deal 7 damage to target enemy Soldier.']}
  - {name: Rubber Lagoon Monster, type: soldier, count: 3, health: 26, offense: 16, defense: 1, speed: 2, power_sources: [water], class: Amphibian, subclass: Monster, effects: [Trample]}
  - {name: Gritty Reboot, type: event, count: 3, power_sources: [energy], effects: [Put a Soldier from your graveyard onto the field.]}
  - {name: Straight to Video, type: event, count: 3, power_sources: [energy], effects: [Put a Soldier with EC 25 or less from your graveyard onto the field.]}
  - {name: Jump Scare, type: event, count: 3, power_sources: [ice], effects: [Deal 15 damage to target enemy Soldier and mill 2 cards.]}
  - {name: Deleted Scenes, type: event, count: 3, power_sources: [air], effects: ['Look at the top 4 cards of your deck, take 2 and put the rest into your graveyard.']}
