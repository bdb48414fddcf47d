game: omniwar
price_list: standard-2
cards:
  - {name: Wreck Diver, ec: 24, type: soldier, count: 4, health: 17, offense: 10, defense: 1, speed: 3, power_sources: [water], class: Mammal, subclass: Salvager, effects: ['When this enters the field, mill 3 cards.']}
  - {name: Cryopod Sleeper, ec: 19, type: soldier, count: 4, health: 15, offense: 9, speed: 2, power_sources: [ice], class: Undead, subclass: Ghost, effects: ['When this dies, return another Ghost from your graveyard to your hand.']}
  - {name: Hull Knocker, ec: 26, type: soldier, count: 4, health: 17, offense: 4, defense: 1, speed: 3, power_sources: [force], class: Undead, subclass: Ghost, effects: [This gets +1 ATK for each Soldier in your graveyard.]}
  - {name: Ensign Who Won't Log Off, ec: 34, type: soldier, count: 3, health: 11, offense: 8, speed: 3, power_sources: [energy], class: Undead, subclass: Ghost, effects: [This can't block., 'Pay 20 Energy: Special Summon this card from your graveyard.']}
  - {name: Ship's Coroner, ec: 26, type: soldier, count: 3, health: 15, offense: 8, defense: 1, speed: 2, power_sources: [ice], class: Mammal, subclass: Salvager, effects: ['When this enters the field, return target Soldier with cost 20 or less from your graveyard to the battlefield.']}
  - {name: Airlock Wraith, ec: 26, type: soldier, count: 3, health: 15, offense: 8, speed: 3, power_sources: [air], class: Undead, subclass: Ghost, effects: ['When this attacks, you may banish 2 cards from your graveyard to deal 8 damage to target enemy Soldier.']}
  - {name: Black Box Reader, ec: 24, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 3, power_sources: [energy], class: Mammal, subclass: Salvager, effects: ['When this is summoned, draw 2 cards, then discard 2 cards.']}
  - {name: Stowaway's Echo, ec: 20, type: soldier, count: 3, health: 13, offense: 8, speed: 3, power_sources: [air], class: Undead, subclass: Ghost, effects: ['When this is destroyed, create a 5/5 Echo token with flying.']}
  - {name: 'Captain Vesper, Still at the Helm', ec: 50, type: soldier, count: 2, health: 28, offense: 18, defense: 2, speed: 4, power_sources: [force, ice], class: Undead, subclass: Ghost, effects: ['To summon this, banish 3 Soldiers from your graveyard.', Lifelink]}
  - {name: Looping Distress Beacon, ec: 10, type: object, count: 2, health: 15, defense: 1, power_sources: [energy], effects: ['At the start of your turn, mill 2 cards.', 'Whenever a Soldier you control dies, your opponent loses 10 Energy.']}
  - {name: Emergency Thaw, ec: 31, type: event, count: 4, power_sources: [ice], effects: [Special Summon 1 Soldier from your graveyard.]}
  - {name: Burial in Space, ec: 8, type: event, count: 2, power_sources: [air], effects: ['Mill 5 cards, then return a Soldier from your graveyard to your hand.']}
  - {name: Voices on the Intercom, ec: 21, type: event, count: 3, power_sources: [energy], effects: [Target enemy Soldier gets -1 ATK and -1 Health for each Soldier in your graveyard until end of turn.]}
