game: omniwar
price_list: standard-2
cards:
  - {name: Puffball, ec: 9, type: soldier, count: 4, power_sources: [Earth], health: 7, offense: 3, speed: 1, class: Plant, subclass: Fungus, effects: ["Deathrattle: Summon two 4/4 Spore tokens."]}
  - {name: Inkcap Shambler, ec: 28, type: soldier, count: 4, power_sources: [Earth], health: 18, offense: 10, defense: 1, speed: 2, class: Plant, subclass: Fungus, effects: ["Whenever this takes damage, create a 4/4 Spore token."]}
  - {name: Fairy Ring, ec: 15, type: object, count: 3, power_sources: [Earth, Energy], health: 15, effects: ["At the start of your turn, create two 4/4 Spore tokens."]}
  - {name: Deathcap Duchess, ec: 23, type: soldier, count: 3, power_sources: [Earth], health: 18, offense: 8, defense: 1, speed: 2, class: Plant, subclass: Fungus, effects: ["Whenever another Soldier you control dies, each opponent loses 5 Energy."]}
  - {name: Mycelium Mind, ec: 18, type: soldier, count: 3, power_sources: [Earth], health: 20, offense: 6, defense: 2, speed: 1, class: Plant, subclass: Fungus, effects: ["Sacrifice two tokens: Draw two cards."]}
  - {name: The Humongous One, ec: 44, type: soldier, count: 2, power_sources: [Earth], health: 35, offense: 10, defense: 2, speed: 2, class: Plant, subclass: Fungus, effects: ["This gains 2 ATK for every other Soldier you control.", Trample]}
  - {name: Cordyceps Creeper, ec: 28, type: soldier, count: 4, power_sources: [Earth], health: 14, offense: 10, speed: 3, class: Plant, subclass: Fungus, effects: ["When this kills a Soldier, create two 4/4 Spore tokens."]}
  - {name: Glowcap, ec: 29, type: soldier, count: 3, power_sources: [Energy], health: 12, offense: 5, speed: 2, class: Plant, subclass: Fungus, effects: ["Continuous: your Spore Soldier tokens get +2 ATK and +2 SPD."]}
  - {name: After the Rain, ec: 34, type: event, count: 4, power_sources: [Water], effects: ["Summon five 4/4 Spore tokens."]}
  - {name: Choking Cloud, ec: 17, type: event, count: 4, power_sources: [Air], effects: ["All enemy Soldiers get Poison 2."]}
  - {name: Rot and Renew, ec: 34, type: event, count: 3, power_sources: [Earth], effects: ["Destroy target damaged Soldier and create a 4/4 Spore token."]}
  - {name: Overnight Bloom, ec: 16, type: event, count: 3, power_sources: [Earth], effects: ["Your tokens permanently get +3 ATK and +3 HP."]}
