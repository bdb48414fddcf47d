game: omniwar
price_list: standard-2
cards:
  - {name: Peewee Skater, ec: 23, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 3, class: Bird, subclass: Penguin, power_sources: [ice], effects: ['Battlecry: If you control another Penguin, draw a card.']}
  - {name: Left Winger, ec: 23, type: soldier, count: 4, health: 15, offense: 9, speed: 4, class: Bird, subclass: Penguin, power_sources: [ice], effects: ['Whenever this attacks, give another friendly Penguin +3 Attack this turn.']}
  - {name: Captain Waddles, ec: 24, type: soldier, count: 4, health: 19, offense: 10, defense: 1, speed: 2, class: Bird, subclass: Penguin, power_sources: [ice], effects: [Your other Penguins have +2 Attack.]}
  - {name: Brick Wall Goalie, ec: 26, type: soldier, count: 4, health: 20, offense: 5, defense: 2, speed: 1, class: Bird, subclass: Penguin, power_sources: [ice], effects: [Taunt]}
  - {name: Talent Scout, ec: 24, type: soldier, count: 3, health: 18, offense: 10, defense: 1, speed: 2, class: Bird, subclass: Penguin, power_sources: [ice], effects: ['Battlecry: Search your deck for a Penguin and put it into your hand.']}
  - {name: Penalty Box Regular, ec: 26, type: soldier, count: 3, health: 17, offense: 11, defense: 1, speed: 2, class: Bird, subclass: Penguin, power_sources: [ice, force], effects: ['Battlecry: Freeze an enemy minion.']}
  - {name: Hat Trick Hero, ec: 25, type: soldier, count: 3, health: 16, offense: 7, defense: 1, speed: 4, class: Bird, subclass: Penguin, power_sources: [ice], effects: [Has +1 Attack for each other Penguin you control.]}
  - {name: Team Physio, ec: 22, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, class: Bird, subclass: Penguin, power_sources: [ice, water], effects: ['At the end of your turn, restore 3 Health to all friendly Penguins.']}
  - {name: Coach Emperor, ec: 25, type: soldier, count: 2, health: 18, offense: 10, defense: 1, speed: 2, class: Bird, subclass: Penguin, power_sources: [ice], effects: ['Battlecry: Give your other Penguins +2 Attack and +2 Health permanently.']}
  - {name: Home Rink, ec: 19, type: object, count: 3, health: 18, power_sources: [ice], effects: [Your Penguins have +2 Defense and +1 Speed.]}
  - {name: Slap Shot, ec: 25, type: event, count: 4, power_sources: [ice], effects: ['Deal 10 damage to an enemy minion. If you control a Penguin, deal 5 more damage to it.']}
  - {name: Power Play, ec: 10, type: event, count: 3, power_sources: [ice], effects: [Give your Penguins +4 Attack this turn. Draw a card.]}
