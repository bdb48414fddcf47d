game: omniwar
price_list: standard-2
cards:
  - {name: Track Gang Foreman, ec: 26, type: soldier, count: 4, health: 13, offense: 6, defense: 1, speed: 2, power_sources: [earth], class: Reptile, subclass: Compy, effects: ['When this is played, create two Compy tokens (H 4, OFF 4).']}
  - {name: Spike Driver, ec: 19, type: soldier, count: 4, health: 16, offense: 6, defense: 1, speed: 2, power_sources: [earth], class: Reptile, subclass: Compy, effects: [This gets +1 OFF for each other Soldier you control.]}
  - {name: Handcar Pair, ec: 25, type: soldier, count: 4, health: 13, offense: 8, speed: 4, power_sources: [earth], class: Reptile, subclass: Compy, effects: ['When this arrives, create a Compy token (H 8, OFF 6).']}
  - {name: Chuckwagon Cook, ec: 28, type: soldier, count: 3, health: 18, offense: 7, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Human, effects: [Tokens you control get +2 OFF and +2 Health.]}
  - {name: Maiasaura Matron, ec: 27, type: soldier, count: 3, health: 21, offense: 5, defense: 1, speed: 1, power_sources: [earth], class: Reptile, subclass: Maiasaura, effects: ['At the end of your turn, create a Compy token (H 4, OFF 4).']}
  - {name: Union Organizer, ec: 21, type: soldier, count: 3, health: 16, offense: 8, defense: 1, speed: 3, power_sources: [force], class: Reptile, subclass: Compy, effects: ['When this attacks, your other attacking Soldiers get +2 OFF until end of turn.']}
  - {name: Overstuffed Boxcar, ec: 26, type: soldier, count: 4, health: 16, offense: 5, speed: 1, power_sources: [force], class: Reptile, subclass: Ankylosaur, effects: [Taunt, 'When this is destroyed, create three Compy tokens (H 4, OFF 4).']}
  - {name: Ticket Puncher, ec: 24, type: soldier, count: 4, health: 17, offense: 9, defense: 1, speed: 3, power_sources: [force], class: Mammal, subclass: Human, effects: ['Whenever another Soldier enters the field under your control, gain 4 Energy.']}
  - {name: Boomtown Depot, ec: 10, type: object, count: 2, health: 18, power_sources: [earth], effects: ['At the start of your turn, create a Compy token (H 4, OFF 4).']}
  - {name: All Aboard!, ec: 23, type: event, count: 4, power_sources: [force], effects: ['Create three Compy tokens (H 4, OFF 4).']}
  - {name: Drive the Golden Spike, ec: 9, type: event, count: 3, power_sources: [force], effects: [Soldiers you control get +5 OFF and gain trample until end of turn.]}
  - {name: Ankle Biters, ec: 10, type: event, count: 2, power_sources: [earth], effects: [Deal damage to target enemy Soldier equal to 3 times the number of Soldiers you control.]}
