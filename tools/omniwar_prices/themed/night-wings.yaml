game: omniwar
price_list: standard-2
cards:
  - {name: Pipistrelle, ec: 21, type: soldier, count: 4, power_sources: [Air], health: 9, offense: 9, speed: 6, class: Mammal, subclass: Bat, effects: [Flying]}
  - {name: Vampire Bat, ec: 24, type: soldier, count: 4, power_sources: [Air], health: 12, offense: 10, speed: 4, class: Mammal, subclass: Bat, effects: ["Flying, lifesteal"]}
  - {name: Flying Fox, ec: 29, type: soldier, count: 4, power_sources: [Air], health: 19, offense: 14, speed: 3, class: Mammal, subclass: Bat, effects: [Flying]}
  - {name: Chimney Marten, ec: 21, type: soldier, count: 4, power_sources: [Air], health: 11, offense: 10, speed: 4, class: Mammal, subclass: Marten, effects: ["This card can't be blocked."]}
  - {name: Alley Shadow, ec: 29, type: soldier, count: 4, power_sources: [Air], health: 13, offense: 14, speed: 5, class: Mammal, subclass: Cat, effects: [Stealth]}
  - {name: Moth Spy, ec: 17, type: soldier, count: 4, power_sources: [Air], health: 10, offense: 7, speed: 3, class: Arthropod, subclass: Moth, effects: [Flying, "Whenever this hits your opponent, draw a card."]}
  - {name: Belfry Keeper, ec: 32, type: soldier, count: 4, power_sources: [Air], health: 24, offense: 11, defense: 2, speed: 1, class: Mammal, subclass: Human, effects: ["Your Soldiers with flying get +2 OFF."]}
  - {name: Moonless Night, ec: 2, type: event, count: 4, power_sources: [Air], effects: ["Enemy Soldiers can't block this turn."]}
  - {name: Silent Swoop, ec: 8, type: event, count: 4, power_sources: [Air], effects: ["Target Soldier you control gets +8 OFF and can't be blocked this turn."]}
  - {name: Startle, ec: 41, type: event, count: 4, power_sources: [Air], effects: ["Bounce target enemy Soldier."]}
