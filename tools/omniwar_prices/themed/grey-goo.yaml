game: omniwar
price_list: standard-2
cards:
  - {name: Seed Assembler, ec: 26, type: soldier, count: 4, health: 11, offense: 5, speed: 2, power_sources: [energy], class: Machine, subclass: Nanite, effects: ['When this enters the field, create two 4/4 Nanite tokens.']}
  - {name: Mitosis Unit, ec: 23, type: soldier, count: 4, health: 14, offense: 8, speed: 3, power_sources: [energy], class: Machine, subclass: Nanite, effects: ['When this dies, create two 4/4 Nanite tokens.']}
  - {name: Crawling Foundry, ec: 20, type: soldier, count: 3, health: 20, offense: 5, defense: 1, speed: 1, power_sources: [fire], class: Machine, subclass: Nanite, effects: ['At the beginning of your turn, create a 4/4 Nanite token.']}
  - {name: Mesh Coordinator, ec: 26, type: soldier, count: 4, health: 16, offense: 6, speed: 2, power_sources: [energy], class: Machine, subclass: Nanite, effects: [Tokens you control get +3 ATK.]}
  - {name: Silver Tide, ec: 26, type: soldier, count: 3, health: 19, offense: 4, defense: 1, speed: 3, power_sources: [water], class: Machine, subclass: Nanite, effects: [This gains 2 ATK for each other Soldier you control.]}
  - {name: Spore Drone, ec: 24, type: soldier, count: 4, health: 12, offense: 8, speed: 4, power_sources: [air], class: Machine, subclass: Nanite, effects: [Flying, 'Whenever this hits a player, create a 4/4 Nanite token.']}
  - {name: Disassembler, ec: 25, type: soldier, count: 3, health: 15, offense: 8, defense: 1, speed: 2, power_sources: [force], class: Machine, subclass: Nanite, effects: ['Once per turn, sacrifice a token: deal 8 damage to target Soldier.']}
  - {name: Matter Recycler, ec: 22, type: soldier, count: 3, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Machine, subclass: Nanite, effects: ['Whenever another Nanite you control dies, this gets +1 ATK and +1 Health permanently.']}
  - {name: The Consensus, ec: 33, type: soldier, count: 2, health: 22, offense: 10, defense: 1, speed: 2, power_sources: [energy], class: Machine, subclass: Nanite, effects: ['When this enters the field, Soldiers you control get +2 ATK permanently.']}
  - {name: Containment Breach, ec: 32, type: event, count: 4, power_sources: [energy], effects: [Create four 4/4 Nanite tokens.]}
  - {name: Exponential Growth, ec: 17, type: event, count: 2, power_sources: [energy], effects: ['For each Nanite you control, create a 2/2 Mote token.']}
  - {name: Strip to Atoms, ec: 14, type: event, count: 2, power_sources: [force], effects: [Deal 4 damage to target Soldier for each Soldier you control.]}
  - {name: Firmware Push, ec: 7, type: event, count: 2, power_sources: [air], effects: [Your Soldiers get +4 ATK and gain trample until end of turn.]}
