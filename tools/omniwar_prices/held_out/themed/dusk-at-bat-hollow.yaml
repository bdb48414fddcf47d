game: omniwar
price_list: standard-2
cards:
  - {name: Pipistrelle Pair, type: soldier, count: 4, health: 10, offense: 6, speed: 3, power_sources: [air], class: Mammal, subclass: Bat, effects: ['When this enters the field, create a Bat token (H 6, OFF 5) with Flying.']}
  - {name: Roost Mother, type: soldier, count: 4, health: 18, offense: 6, defense: 1, speed: 1, power_sources: [air], class: Mammal, subclass: Bat, effects: ['At the end of your turn, create a Pup token (H 4, OFF 3).']}
  - {name: Cave Cricket Clutch, type: soldier, count: 4, health: 11, offense: 7, speed: 2, power_sources: [earth], class: Arthropod, subclass: Cricket, effects: ['When this dies, create two 4/4 Cricket tokens.']}
  - {name: Echo Caller, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 3, power_sources: [air, force], class: Mammal, subclass: Bat, effects: [Tokens you control get +3 ATK.]}
  - {name: Glowworm Curtain, type: soldier, count: 3, health: 18, offense: 7, defense: 1, speed: 1, power_sources: [energy], class: Arthropod, subclass: Worm, effects: ['Whenever another Soldier enters the field under your control, gain 5 life.']}
  - {name: Hundred-Leg Hunter, type: soldier, count: 3, health: 19, offense: 10, defense: 1, speed: 3, power_sources: [earth], class: Arthropod, subclass: Centipede, effects: ['Sacrifice a token: this gets +8 ATK until end of turn.']}
  - {name: The Living Cloud, type: soldier, count: 3, health: 20, offense: 5, speed: 3, power_sources: [air], class: Mammal, subclass: Bat, effects: [Flying, This gets +2 ATK for each other Soldier you control.]}
  - {name: Guano Beetle, type: soldier, count: 3, health: 15, offense: 8, defense: 2, speed: 1, power_sources: [earth], class: Arthropod, subclass: Beetle, effects: ['Whenever another Soldier you control dies, each opponent loses 6 life.']}
  - {name: Out at Sundown, type: event, count: 4, power_sources: [air], effects: ['Create three Bat tokens (H 6, OFF 5) with Flying.']}
  - {name: A Thousand Wings, type: event, count: 3, power_sources: [air], effects: [Soldiers you control get +5 ATK until end of turn.]}
  - {name: Tiny Teeth, type: event, count: 3, power_sources: [earth], effects: [Deal 4 damage to target enemy Soldier for each Soldier you control.]}
  - {name: Warm Ceiling, type: object, count: 2, health: 20, defense: 1, power_sources: [earth], effects: [Your tokens get +4 Health.]}
