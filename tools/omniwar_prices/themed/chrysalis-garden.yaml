game: omniwar
price_list: standard-2
cards:
  - {name: Cabbage Muncher, ec: 9, type: soldier, count: 4, power_sources: [Earth], health: 12, offense: 5, defense: 1, speed: 1, class: Arthropod, subclass: Caterpillar, effects: ["Sacrifice this: play Stormglass Monarch from your Reserve."]}
  - {name: Woolly Bear, ec: 14, type: soldier, count: 4, power_sources: [Ice], health: 15, offense: 6, defense: 1, speed: 1, class: Arthropod, subclass: Caterpillar, effects: ["At the end of your turn, put a silk counter on this.", "Remove 2 silk counters from this: transform this into Aurora Moth."]}
  - {name: Pond Nymph, ec: 15, type: soldier, count: 4, power_sources: [Water], health: 11, offense: 7, speed: 3, class: Arthropod, subclass: Nymph, effects: ["When this destroys a Soldier, you may play Emperor Dragonfly from your Reserve."]}
  - {name: Loam Grub, ec: 11, type: soldier, count: 3, power_sources: [Earth], health: 14, offense: 5, defense: 1, speed: 1, class: Arthropod, subclass: Grub, effects: ["Discard a card and sacrifice this: play Atlas Beetle from your Reserve."]}
  - {name: Orchid Mantis, ec: 29, type: soldier, count: 4, power_sources: [Air], health: 13, offense: 10, speed: 3, class: Arthropod, subclass: Mantis, effects: [First strike]}
  - {name: Garden Snail, ec: 25, type: soldier, count: 3, power_sources: [Water], health: 21, offense: 5, defense: 2, speed: 1, class: Mollusca, subclass: Snail, effects: [Taunt]}
  - {name: Milkweed Patch, ec: 10, type: object, count: 3, power_sources: [Earth], health: 12, effects: ["Your Caterpillars get +5 Health.", "At the start of your turn, gain 5 Energy."]}
  - {name: Silk Wrap, ec: 16, type: event, count: 4, power_sources: [Air], effects: ["Prevent all damage to target friendly Soldier this turn.", "Draw a card."]}
  - {name: First Warm Day, ec: 4, type: event, count: 4, power_sources: [Fire], effects: ["Search your deck for an Arthropod.", "Gain 10 Energy."]}
  - {name: Stinging Hairs, ec: 19, type: event, count: 4, power_sources: [Earth], effects: ["Deal 6 damage to target enemy Soldier and give it Poison 2."]}
  - {name: Wingdust, ec: 14, type: event, count: 3, power_sources: [Air], effects: ["Enemy Soldiers get -4 OFF until your next turn."]}
  - {name: Stormglass Monarch, ec: 27, type: soldier, count: 3, zone: reserve, power_sources: [Air, Energy], reserve: transformation, forms: [Cabbage Muncher], health: 24, offense: 15, defense: 1, speed: 4, class: Arthropod, subclass: Butterfly, effects: [Flying]}
  - {name: Aurora Moth, ec: 27, type: soldier, count: 2, zone: reserve, power_sources: [Air, Ice], reserve: transformation, forms: [Woolly Bear], health: 24, offense: 13, defense: 2, speed: 4, class: Arthropod, subclass: Moth, effects: ["Flying, Lifelink"]}
  - {name: Emperor Dragonfly, ec: 28, type: soldier, count: 2, zone: reserve, power_sources: [Air, Water], reserve: transformation, forms: [Pond Nymph], health: 20, offense: 15, defense: 1, speed: 6, class: Arthropod, subclass: Dragonfly, effects: [Flying, "When this is played, draw a card."]}
  - {name: Atlas Beetle, ec: 28, type: soldier, count: 2, zone: reserve, power_sources: [Earth], reserve: transformation, forms: [Loam Grub], health: 30, offense: 16, defense: 3, speed: 2, class: Arthropod, subclass: Beetle, effects: [Trample]}
