game: omniwar
price_list: standard-2
cards:
  - {name: Marlene the Bone Gatherer, ec: 20, count: 4, type: soldier, health: 16, offense: 10, speed: 2, class: Mammal, subclass: Human, power_sources: [earth], effects: ['When this is played, put the top three cards of your deck into your graveyard.']}
  - {name: Juniper Bird, ec: 22, count: 3, type: soldier, health: 14, offense: 9, speed: 3, class: Bird, subclass: Finch, power_sources: [air, fire], effects: [Flying, 'When this dies, return another Soldier from your graveyard to your hand.']}
  - {name: Singing Bone, ec: 17, count: 4, type: soldier, health: 12, offense: 8, speed: 2, class: Mammal, subclass: Skeleton, power_sources: [earth], effects: ['When this is destroyed, deal 8 damage to the Soldier that destroyed it.']}
  - {name: Church Grim, ec: 29, count: 4, type: soldier, health: 17, offense: 7, defense: 1, speed: 3, class: Mammal, subclass: Dog, power_sources: [earth], effects: [Church Grim gets +1 OFF for each Soldier in your graveyard.]}
  - {name: The Grateful Dead Man, ec: 21, count: 3, type: soldier, health: 16, offense: 10, speed: 2, class: Mammal, subclass: Ghost, power_sources: [earth], effects: ['While this is in your graveyard, you may banish it to give target friendly Soldier +5 OFF this turn.']}
  - {name: Godfather Death, ec: 31, count: 2, type: soldier, health: 22, offense: 12, defense: 1, speed: 2, class: Mammal, subclass: Skeleton, power_sources: [force], effects: [Deathtouch, You can only play this if you have five or more Soldiers in your graveyard.]}
  - {name: Hazel on the Grave, ec: 18, count: 3, type: soldier, health: 21, offense: 7, defense: 1, class: Plant, subclass: Tree, power_sources: [earth], effects: ['Whenever another friendly Soldier dies, gain 10 Energy.']}
  - {name: Falada, ec: 27, count: 3, type: soldier, health: 17, offense: 11, speed: 4, class: Mammal, subclass: Horse, power_sources: [earth], effects: ['When Falada dies, draw a card.']}
  - {name: Barrow Wife, ec: 33, count: 3, type: soldier, health: 16, offense: 9, speed: 1, class: Mammal, subclass: Ghost, power_sources: [earth], effects: ['When this is played, put a Soldier with EC 20 or less from your graveyard onto the field.']}
  - {name: The Glass Coffin, ec: 8, count: 2, type: object, health: 10, power_sources: [ice], effects: ['Sacrifice this: return a Soldier from your graveyard to your hand and draw a card.']}
  - {name: Water of Life, ec: 24, count: 3, type: event, power_sources: [water], effects: [Resurrect a Soldier with EC 30 or less from your graveyard.]}
  - {name: The Millstone Falls, ec: 33, count: 4, type: event, power_sources: [earth], effects: ['Banish two cards from your graveyard: deal 22 damage to target enemy Soldier.']}
  - {name: Breadcrumbs, ec: 7, count: 2, type: event, power_sources: [earth], effects: ['Mill 4 cards, then return a card from your graveyard to your hand.']}
