game: omniwar
price_list: standard-2
cards:
  - {name: Scree Chough, type: soldier, count: 4, health: 12, offense: 7, speed: 3, power_sources: [air], class: Bird, subclass: Crow, effects: ['When this enters the field, look at the top 3 cards of your deck, take a Bird and put the rest on the bottom.']}
  - {name: Updraft Kestrel, type: soldier, count: 4, health: 14, offense: 9, speed: 4, power_sources: [air], class: Bird, subclass: Falcon, effects: [Flying, 'Whenever this attacks, another target Bird you control gets +3 ATK until end of turn.']}
  - {name: Eyrie Matriarch, type: soldier, count: 4, health: 19, offense: 9, defense: 1, speed: 2, power_sources: [air], class: Bird, subclass: Eagle, effects: [Other Birds you control get +3 ATK.]}
  - {name: Snowline Ptarmigan, type: soldier, count: 4, health: 20, offense: 7, defense: 1, speed: 2, power_sources: [ice, air], class: Bird, subclass: Grouse, effects: [Your other Birds get +1 DEF.]}
  - {name: Skein Leader, type: soldier, count: 4, health: 18, offense: 7, defense: 1, speed: 3, power_sources: [air], class: Bird, subclass: Goose, effects: [This gets +2 ATK for each other Bird you control.]}
  - {name: Bonedropper, type: soldier, count: 3, health: 17, offense: 10, speed: 2, power_sources: [air, earth], class: Bird, subclass: Vulture, effects: ['When this enters the field, deal 2 damage to target enemy Soldier for each Bird you control.']}
  - {name: Cairn Owl, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [air], class: Bird, subclass: Owl, effects: ['Once per turn, when you play another Bird, draw a card.']}
  - {name: Old Thunderwing, type: soldier, count: 2, health: 25, offense: 14, defense: 1, speed: 4, power_sources: [air, energy], class: Bird, subclass: Condor, effects: [Flying, 'When this attacks, your other Birds gain Flying until end of turn.']}
  - {name: Cliff Nest, type: object, count: 3, health: 20, defense: 1, power_sources: [earth], effects: ['At the start of your turn, create a 4/4 Fledgling Bird token.']}
  - {name: Mob the Intruder, type: event, count: 4, power_sources: [air], effects: [Deal damage to target enemy Soldier equal to 5 times the number of Birds you control.]}
  - {name: Dawn Chorus, type: event, count: 3, power_sources: [air], effects: [Birds you control get +5 ATK and +2 SPD until end of turn.]}
  - {name: Homeward Migration, type: event, count: 2, power_sources: [air], effects: [Return up to two Birds from your graveyard to your hand.]}
