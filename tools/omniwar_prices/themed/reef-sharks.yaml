game: omniwar
price_list: standard-2
cards:
  - {name: Dogfish, ec: 18, type: soldier, count: 4, power_sources: [Water], health: 12, offense: 9, speed: 3, class: Fish, subclass: Shark, effects: ["When this card dies, draw a card."]}
  - {name: Mako, ec: 31, type: soldier, count: 4, power_sources: [Water], health: 13, offense: 14, speed: 8, class: Fish, subclass: Shark}
  - {name: Hammerhead, ec: 29, type: soldier, count: 4, power_sources: [Water], health: 22, offense: 13, defense: 1, speed: 2, class: Fish, subclass: Shark, effects: ["When this card is summoned, deal 4 damage to an enemy Soldier."]}
  - {name: Tiger Shark, ec: 30, type: soldier, count: 4, power_sources: [Water], health: 20, offense: 14, speed: 3, class: Fish, subclass: Shark, effects: ["Whenever this card destroys a Soldier, it gains 3 OFF permanently."]}
  - {name: Great White, ec: 34, type: soldier, count: 4, power_sources: [Water], health: 28, offense: 18, speed: 2, class: Fish, subclass: Shark, effects: [Trample]}
  - {name: Nurse Shark, ec: 30, type: soldier, count: 4, power_sources: [Water], health: 22, offense: 8, defense: 2, speed: 1, class: Fish, subclass: Shark, effects: ["At the end of your turn, heal 4 damage from each Shark you control."]}
  - {name: Pilot Fish, ec: 28, type: soldier, count: 4, power_sources: [Water], health: 10, offense: 4, speed: 3, class: Fish, subclass: Fish, effects: ["Sharks you control have +2 OFF and +2 SPD."]}
  - {name: Feeding Frenzy, ec: 29, type: event, count: 4, power_sources: [Water], effects: ["Destroy target damaged Soldier."]}
  - {name: Chum the Water, ec: 4, type: event, count: 4, power_sources: [Water], effects: ["Look at the top 5 cards of your deck. Put a Shark from among them into your hand and the rest on the bottom."]}
  - {name: Sunken Wreck, ec: 9, type: object, count: 4, power_sources: [Water], health: 20, defense: 2, effects: ["Whenever you play a Shark, gain 8 Energy."]}
