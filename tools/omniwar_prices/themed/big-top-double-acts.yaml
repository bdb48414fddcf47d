game: omniwar
price_list: standard-2
cards:
  - {name: Juggling Seal, ec: 24, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 3, class: Mammal, subclass: Seal, power_sources: [water], effects: ['Battlecry: Deal 3 damage to up to 2 enemy minions.']}
  - {name: Unicycle Bear, ec: 25, type: soldier, count: 4, health: 19, offense: 10, defense: 1, speed: 3, class: Mammal, subclass: Bear, power_sources: [earth]}
  - {name: Trapeze Monkey, ec: 23, type: soldier, count: 4, health: 14, offense: 10, speed: 4, class: Mammal, subclass: Monkey, power_sources: [air], effects: [Flying]}
  - {name: Strongman Elephant, ec: 27, type: soldier, count: 4, health: 20, offense: 7, defense: 1, speed: 1, class: Mammal, subclass: Elephant, power_sources: [force], effects: [Taunt]}
  - {name: Hoop Lion, ec: 24, type: soldier, count: 4, health: 16, offense: 11, speed: 3, class: Mammal, subclass: Lion, power_sources: [fire], effects: ['Deathrattle: Deal 5 damage to a random enemy minion.']}
  - {name: Tumbling Clown, ec: 24, type: soldier, count: 4, health: 16, offense: 10, speed: 3, class: Amphibian, subclass: Clown, power_sources: [energy], effects: ['Battlecry: Draw a card.']}
  - {name: Ringmaster Fox, ec: 24, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Fox, power_sources: [energy], effects: ['Once per turn, you may play a Fusion from your Reserve.']}
  - {name: Casting Agent, ec: 24, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 2, class: Bird, subclass: Parrot, power_sources: [air], effects: ['Battlecry: Look at the top 4 cards of your deck. Put a Soldier from among them into your hand and the rest on the bottom.']}
  - {name: 'Drumroll, Please!', ec: 8, type: event, count: 5, power_sources: [energy], effects: [Play a Fusion from your Reserve. Draw a card.]}
  - {name: Safety Net, ec: 8, type: event, count: 3, power_sources: [air], effects: [Return up to 2 Soldiers from your graveyard to your hand.]}
  - {name: The Wobbling Wonder, ec: 21, type: soldier, count: 2, health: 34, offense: 19, defense: 2, speed: 4, class: Mammal, subclass: Bear, zone: reserve, reserve: fusion, forms: [Juggling Seal, Unicycle Bear], power_sources: [water, earth], effects: ['Battlecry: Deal 5 damage to all enemy minions.']}
  - {name: The Flying Jumbo, ec: 20, type: soldier, count: 2, health: 38, offense: 20, defense: 2, speed: 3, class: Mammal, subclass: Elephant, zone: reserve, reserve: fusion, forms: [Trapeze Monkey, Strongman Elephant], power_sources: [air, force], effects: ['Flying, Trample']}
  - {name: The Roaring Punchline, ec: 21, type: soldier, count: 2, health: 28, offense: 19, defense: 1, speed: 5, class: Mammal, subclass: Lion, zone: reserve, reserve: fusion, forms: [Hoop Lion, Tumbling Clown], power_sources: [fire, energy], effects: [Divine Shield, 'Deathrattle: Draw 2 cards.']}
  - {name: The Grand Pyramid, ec: 36, type: soldier, count: 1, health: 40, offense: 22, defense: 3, speed: 3, class: Mammal, subclass: Acrobat, zone: reserve, reserve: fusion, forms: [any 3 Mammals], power_sources: [force], effects: ['Deathrattle: Summon three 6/6 Acrobats.']}
