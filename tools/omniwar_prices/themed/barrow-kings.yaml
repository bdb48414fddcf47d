game: omniwar
price_list: standard-2
cards:
  - {name: Grave Digger, ec: 20, type: soldier, count: 4, power_sources: [Force], health: 15, offense: 10, speed: 2, class: Mammal, subclass: Human, effects: ["When this is summoned, send the top 3 cards of your deck to the graveyard."]}
  - {name: Barrow Wight, ec: 26, type: soldier, count: 4, power_sources: [Force], health: 16, offense: 8, speed: 2, class: Mammal, subclass: Undead, effects: ["This card gains 1 OFF for each Soldier in your graveyard."]}
  - {name: Restless Thane, ec: 26, type: soldier, count: 4, power_sources: [Force], health: 14, offense: 12, speed: 2, class: Mammal, subclass: Undead, effects: ["When this card is destroyed, return it to your hand."]}
  - {name: Bone Collector, ec: 21, type: soldier, count: 4, power_sources: [Force], health: 17, offense: 11, defense: 1, speed: 1, class: Mammal, subclass: Undead, effects: ["When this enters the field, return a Soldier from your graveyard to your hand."]}
  - {name: Keening Widow, ec: 26, type: soldier, count: 4, power_sources: [Force], health: 14, offense: 9, speed: 4, class: Mammal, subclass: Ghost, effects: ["Whenever a Soldier you control dies, your opponent loses 8 Energy."]}
  - {name: Mound King, ec: 33, type: soldier, count: 4, power_sources: [Force], health: 30, offense: 19, defense: 1, speed: 2, class: Mammal, subclass: Undead, effects: ["To summon this card, banish 3 cards from your graveyard."]}
  - {name: Huscarl's Bones, ec: 27, type: soldier, count: 4, power_sources: [Force], health: 21, offense: 14, defense: 1, speed: 2, class: Mammal, subclass: Undead}
  - {name: Rise Again, ec: 35, type: event, count: 4, power_sources: [Force], effects: ["Revive a Soldier from your graveyard."]}
  - {name: Grave Goods, ec: 7, type: event, count: 4, power_sources: [Force], effects: ["Discard a card, then draw 3 cards."]}
  - {name: Cold Grasp, ec: 46, type: event, count: 4, power_sources: [Force], effects: ["Target Soldier takes 3 damage for each Soldier in your graveyard."]}
