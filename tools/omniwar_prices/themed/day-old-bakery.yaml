game: omniwar
price_list: standard-2
cards:
  - {name: Stale Baguette, ec: 26, type: soldier, count: 4, health: 15, offense: 8, defense: 1, speed: 2, power_sources: [earth], class: Plant, subclass: Bread, effects: [This gets +1 OFF for every Bread in your graveyard.]}
  - {name: Crumb Sweeper, ec: 21, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 3, power_sources: [air], class: Mammal, subclass: Mouse, effects: ['When this is played, put the top three cards of your deck into your graveyard.']}
  - {name: Undying Sourdough, ec: 19, type: soldier, count: 4, health: 14, offense: 9, speed: 2, power_sources: [water], class: Plant, subclass: Bread, effects: ['While this is in your graveyard, you may pay 10 Energy to return it to your hand.']}
  - {name: Midnight Baker, ec: 34, type: soldier, count: 3, health: 15, offense: 8, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Badger, effects: ['When Midnight Baker is played, bring back a Bread with EC 20 or less from your graveyard to the field.']}
  - {name: Burnt Toast, ec: 16, type: soldier, count: 4, health: 10, offense: 8, speed: 3, power_sources: [fire], class: Plant, subclass: Bread, effects: ['When this dies, it deals 6 damage to an enemy Soldier.']}
  - {name: Bread Pudding Horror, ec: 31, type: soldier, count: 3, health: 26, offense: 16, defense: 1, speed: 2, power_sources: [water], class: Plant, subclass: Pudding, effects: ['To play this, banish three Soldiers from your graveyard.', Lifelink]}
  - {name: Back Door Pigeon, ec: 23, type: soldier, count: 3, health: 14, offense: 9, speed: 4, power_sources: [air], class: Bird, subclass: Pigeon, effects: [Flying, 'Whenever one of your Breads is destroyed, gain 8 Energy.']}
  - {name: Twice-Baked Biscotti, ec: 22, type: soldier, count: 4, health: 15, offense: 10, defense: 1, speed: 2, power_sources: [fire], class: Plant, subclass: Bread, effects: ['When this is destroyed, create a 6/6 Crouton token.']}
  - {name: Ghost of Croissants Past, ec: 31, type: soldier, count: 2, health: 17, offense: 11, speed: 4, power_sources: [air], class: Plant, subclass: Bread, effects: ['If there are 6 or more cards in your graveyard, this has Flying and +4 OFF.']}
  - {name: Discount Shelf, ec: 6, type: object, count: 2, health: 14, power_sources: [earth], effects: ['Once per turn, discard a card to return a Soldier from your graveyard to your hand.']}
  - {name: Ten Seconds in the Microwave, ec: 19, type: event, count: 4, power_sources: [energy], effects: [Revive a Soldier costing 25 or less from your graveyard.]}
  - {name: Closing Time, ec: 11, type: event, count: 3, power_sources: [force], effects: ['Mill 4 cards, then return up to two Breads from your graveyard to your hand.']}
