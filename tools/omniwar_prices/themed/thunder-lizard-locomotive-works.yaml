game: omniwar
price_list: standard-2
cards:
  - {name: Yard Shunter, ec: 22, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [fire], class: Machine, subclass: Locomotive, effects: ['When this is played, search your deck for a Dinosaur and put it into your hand.']}
  - {name: Prairie Express, ec: 28, type: soldier, count: 4, health: 15, offense: 10, speed: 5, power_sources: [fire], class: Machine, subclass: Locomotive, effects: [This gets +3 OFF during your turn.]}
  - {name: Old Coal Hauler, ec: 19, type: soldier, count: 4, health: 20, offense: 8, defense: 1, speed: 1, power_sources: [fire], class: Machine, subclass: Locomotive, effects: ['When this leaves the field, gain 20 Energy.']}
  - {name: Roundhouse Rex, ec: 27, type: soldier, count: 4, health: 18, offense: 12, speed: 3, power_sources: [earth], class: Reptile, subclass: Dinosaur, effects: [Trample]}
  - {name: Cowcatcher Calf, ec: 20, type: soldier, count: 4, health: 18, offense: 8, defense: 2, speed: 1, power_sources: [earth], class: Reptile, subclass: Dinosaur, effects: ['When this blocks, it gets +2 DEF this turn.']}
  - {name: Signal Pterosaur, ec: 22, type: soldier, count: 4, health: 14, offense: 9, speed: 4, power_sources: [air], class: Reptile, subclass: Dinosaur, effects: [Flying]}
  - {name: Mad Boilermaker, ec: 25, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [energy], class: Mammal, subclass: Human, effects: ['Once per turn, you may play a Fusion from your Reserve.']}
  - {name: Apprentice Greaser, ec: 25, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [energy], class: Mammal, subclass: Human, effects: [Your Fusions cost 5 less.]}
  - {name: Couple Up!, ec: 8, type: event, count: 4, power_sources: [energy], effects: [Fusion summon a Soldier from your Reserve. Draw a card.]}
  - {name: The Turntable, ec: 27, type: object, count: 2, health: 18, power_sources: [force], effects: ['Once per turn, play a Fusion Soldier from your Reserve.', Your Fusion Soldiers get +2 SPD.]}
  - {name: Back to the Shed, ec: 8, type: event, count: 3, power_sources: [earth], effects: [Return a Locomotive and a Dinosaur from your graveyard to your hand.]}
  - {name: Tyrannosaurus Express, ec: 30, type: soldier, count: 2, health: 36, offense: 22, defense: 2, speed: 6, power_sources: [fire, earth], class: Machine, subclass: Locomotive, zone: reserve, reserve: fusion, forms: [Roundhouse Rex, Prairie Express], effects: [Trample, 'When this is played, deal 10 damage to target enemy Soldier.']}
  - {name: Triceratrain, ec: 32, type: soldier, count: 2, health: 40, offense: 15, defense: 3, speed: 2, power_sources: [fire, earth], class: Machine, subclass: Locomotive, zone: reserve, reserve: fusion, forms: [Cowcatcher Calf, Old Coal Hauler], effects: [Taunt, 'When this dies, create two Boxcar tokens (H 8, OFF 4).']}
  - {name: Pterodactyl Air Mail, ec: 20, type: soldier, count: 2, health: 28, offense: 16, defense: 1, speed: 6, power_sources: [air, fire], class: Machine, subclass: Locomotive, zone: reserve, reserve: fusion, forms: [Signal Pterosaur, any Locomotive], effects: [Flying, 'Whenever this deals combat damage to a player, draw a card.']}
