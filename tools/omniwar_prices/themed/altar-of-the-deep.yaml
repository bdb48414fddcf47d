game: omniwar
price_list: standard-2
cards:
  - {name: Willing Minnow, ec: 8, type: soldier, count: 4, power_sources: [Water], health: 7, offense: 4, speed: 2, class: Fish, subclass: Minnow, effects: ["When this is sacrificed, draw 2 cards."]}
  - {name: Tidepool Acolyte, ec: 16, type: soldier, count: 4, power_sources: [Water], health: 12, offense: 6, speed: 2, class: Amphibian, subclass: Cultist, effects: ["When this is played, create a Krill token (H 3, OFF 2)."]}
  - {name: Pearl Offering, ec: 9, type: soldier, count: 4, power_sources: [Water], health: 14, offense: 3, defense: 2, class: Mollusca, subclass: Oyster, effects: ["When this is sacrificed, gain 35 Energy."]}
  - {name: Angler Priest, ec: 44, type: soldier, count: 3, power_sources: [Water, Energy], health: 17, offense: 10, defense: 1, speed: 3, class: Fish, subclass: Angler, effects: ["Whenever you sacrifice a Soldier, target opponent loses 10 Energy."]}
  - {name: Trench Horror, ec: 33, type: soldier, count: 4, power_sources: [Water], health: 30, offense: 18, defense: 2, speed: 4, class: Fish, subclass: Horror, effects: ["Tribute 1 Soldier to summon this card."]}
  - {name: The Hundred-Armed, ec: 41, type: soldier, count: 3, power_sources: [Water, Force], health: 36, offense: 20, defense: 2, speed: 3, class: Mollusca, subclass: Kraken, effects: ["Tribute 2 Soldiers to summon this card.", "When this is summoned, destroy target enemy Soldier."]}
  - {name: Ulmoth Who Drinks Seas, ec: 49, type: soldier, count: 2, power_sources: [Water, Ice], health: 41, offense: 25, defense: 2, speed: 4, class: Fish, subclass: Leviathan, effects: ["Requires 3 tributes.", "Trample, Hexproof"]}
  - {name: Barnacled Altar, ec: 9, type: object, count: 3, power_sources: [Earth], health: 15, defense: 1, effects: ["At the start of your turn, create a Krill token (H 3, OFF 2)."]}
  - {name: Chum the Water, ec: 21, type: event, count: 4, power_sources: [Water], effects: ["Create 3 Krill tokens (H 3, OFF 2)."]}
  - {name: Dreams of Drowning, ec: 3, type: event, count: 3, power_sources: [Water], effects: ["Search your deck for a Soldier with EC 35 or more."]}
  - {name: Crushing Depth, ec: 28, type: event, count: 3, power_sources: [Force], effects: ["Target enemy Soldier gets -8 Health and -4 OFF permanently."]}
  - {name: Washed Ashore, ec: 4, type: event, count: 3, power_sources: [Water], effects: ["Return a Soldier from your graveyard to your hand and gain 10 Energy."]}
