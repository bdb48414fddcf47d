game: omniwar
price_list: standard-2
cards:
  - {name: Krill Cloud, ec: 25, count: 4, type: soldier, health: 8, offense: 5, speed: 2, class: Arthropod, subclass: Krill, power_sources: [water], effects: ['When this is played, summon two Krill tokens with 4 Health and 3 OFF.']}
  - {name: Moon Jelly, ec: 19, count: 4, type: soldier, health: 14, offense: 8, speed: 1, class: Mollusca, subclass: Jellyfish, power_sources: [water], effects: ['When this dies, create two 4/4 Polyp tokens.']}
  - {name: Siphonophore, ec: 15, count: 3, type: soldier, health: 18, offense: 5, speed: 1, class: Mollusca, subclass: Jellyfish, power_sources: [water], effects: [Gets +1 OFF for every other Soldier you control.]}
  - {name: Lanternfish Pilot, ec: 26, count: 4, type: soldier, health: 16, offense: 8, speed: 3, class: Fish, subclass: Lanternfish, power_sources: [water, energy], effects: [Your tokens get +2 OFF.]}
  - {name: Brood Octopus, ec: 27, count: 3, type: soldier, health: 20, offense: 6, defense: 1, speed: 1, class: Mollusca, subclass: Octopus, power_sources: [water], effects: ['At the end of your turn, create a 4/4 Hatchling token.']}
  - {name: Pistol Shrimp, ec: 20, count: 4, type: soldier, health: 13, offense: 9, speed: 3, class: Arthropod, subclass: Shrimp, power_sources: [water, force], effects: ['When this comes into play, it deals damage to target enemy Soldier equal to the number of Soldiers you control.']}
  - {name: Sea Sparkle, ec: 17, count: 3, type: soldier, health: 14, offense: 8, speed: 2, class: Plant, subclass: Algae, power_sources: [water, energy], effects: ['Whenever another Soldier enters the field under your control, gain 3 Energy.']}
  - {name: Bait Ball, ec: 20, count: 3, type: soldier, health: 18, offense: 9, speed: 2, class: Fish, subclass: Sardine, power_sources: [water], effects: ['Sacrifice a token: this gets +4 DEF until end of turn.']}
  - {name: Mother of the Reef, ec: 34, count: 2, type: soldier, health: 24, offense: 10, defense: 1, speed: 1, class: Plant, subclass: Coral, power_sources: [water, earth], effects: ['When this is played, create three 4/4 Polyp tokens.']}
  - {name: Spawning Moon, ec: 31, count: 4, type: event, power_sources: [water], effects: [Create four 4/4 Fry tokens.]}
  - {name: The Great Rising, ec: 5, count: 3, type: event, power_sources: [water], effects: [All your Soldiers get +3 OFF this turn.]}
  - {name: A Thousand Stings, ec: 14, count: 3, type: event, power_sources: [water], effects: [Deal 2 damage to each enemy Soldier and give them Poison 1.]}
