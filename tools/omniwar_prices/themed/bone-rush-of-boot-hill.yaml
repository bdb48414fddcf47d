game: omniwar
price_list: standard-2
cards:
  - {name: Badlands Digger, ec: 22, type: soldier, count: 4, health: 17, offense: 10, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Human, effects: ['When this is played, put the top three cards of your deck into your graveyard.']}
  - {name: Rival Professor, ec: 32, type: soldier, count: 3, health: 14, offense: 7, speed: 2, power_sources: [earth], class: Mammal, subclass: Human, effects: ['When this is played, return a Fossil with EC 20 or less from your graveyard to the field.']}
  - {name: Rattling Raptor, ec: 19, type: soldier, count: 4, health: 12, offense: 9, speed: 3, power_sources: [earth], class: Reptile, subclass: Fossil, effects: ['Pay 15 Energy: return this from your graveyard to your hand.']}
  - {name: Wrong-Headed Brontosaur, ec: 23, type: soldier, count: 4, health: 20, offense: 5, defense: 1, speed: 1, power_sources: [earth], class: Reptile, subclass: Fossil, effects: [This gets +1 OFF for each Soldier in your graveyard.]}
  - {name: Tar Pit Stegosaur, ec: 17, type: soldier, count: 4, health: 16, offense: 7, defense: 1, speed: 1, power_sources: [earth, fire], class: Reptile, subclass: Fossil, effects: ['When this dies, deal 6 damage to the Soldier that destroyed it.']}
  - {name: Boot Hill Undertaker, ec: 23, type: soldier, count: 3, health: 18, offense: 10, defense: 1, speed: 2, power_sources: [earth], class: Bird, subclass: Vulture, effects: ['Whenever a Soldier dies, you gain 8 Energy.']}
  - {name: Cold Case Coroner, ec: 24, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 3, power_sources: [ice], class: Mammal, subclass: Human, effects: ['When this is played, return target Soldier card from your graveyard to your hand.']}
  - {name: Tyrant of the Quarry, ec: 32, type: soldier, count: 3, health: 24, offense: 15, defense: 1, speed: 3, power_sources: [earth], class: Reptile, subclass: Fossil, effects: ['As an additional cost to play this, exile three Soldiers from your graveyard.', Trample]}
  - {name: Ghost Train Brakeman, ec: 23, type: soldier, count: 3, health: 14, offense: 10, speed: 4, power_sources: [air], class: Mammal, subclass: Ghost, effects: [Flying, 'Banish this from your graveyard: target Soldier you control gains flying until end of turn.']}
  - {name: Dynamite the Hillside, ec: 22, type: event, count: 3, power_sources: [fire], effects: ['Mill 4 cards, then deal 12 damage to target enemy Soldier.']}
  - {name: Some Assembly Required, ec: 34, type: event, count: 3, power_sources: [energy], effects: [Put a Fossil from your graveyard onto the field.]}
  - {name: Museum Freight Car, ec: 12, type: object, count: 2, health: 16, power_sources: [earth], effects: ['Once per turn, when a Fossil you control dies, create a Bones token (H 4, OFF 4).']}
