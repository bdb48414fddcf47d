game: omniwar
price_list: standard-2
cards:
  - {name: Shrine Kit, ec: 13, type: soldier, count: 4, health: 10, offense: 6, speed: 2, power_sources: [fire], class: Mammal, subclass: Fox, effects: ['When this enters play, look at the top 3 cards of your deck, put a Fox into your hand and the rest on the bottom.']}
  - {name: Rice Field Runner, ec: 21, type: soldier, count: 4, health: 14, offense: 8, speed: 3, power_sources: [earth], class: Mammal, subclass: Fox, effects: [This gets +1 OFF for each other Fox you control.]}
  - {name: Vermilion Gatekeeper, ec: 25, type: soldier, count: 4, health: 18, offense: 7, defense: 1, speed: 1, power_sources: [earth], class: Mammal, subclass: Fox, effects: [Taunt]}
  - {name: Foxfire Lantern Bearer, ec: 21, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 2, power_sources: [fire], class: Mammal, subclass: Fox, effects: ['When this is played, deal damage to target enemy Soldier equal to twice the number of Foxes you control.']}
  - {name: Sunshower Bride, ec: 19, type: soldier, count: 3, health: 16, offense: 8, defense: 1, speed: 2, power_sources: [water], class: Mammal, subclass: Fox, effects: [Your other Foxes get +2 OFF.]}
  - {name: Granary Key Holder, ec: 22, type: soldier, count: 3, health: 17, offense: 9, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Fox, effects: [Foxes cost you 2 less to play.]}
  - {name: Teahouse Shapeshifter, ec: 25, type: soldier, count: 4, health: 16, offense: 10, defense: 1, speed: 3, power_sources: [air], class: Mammal, subclass: Fox, effects: ['When this attacks, another Fox you control gains First Strike until end of turn.']}
  - {name: White Messenger, ec: 24, type: soldier, count: 3, health: 15, offense: 10, speed: 4, power_sources: [air], class: Mammal, subclass: Fox, effects: ['When this dies, search your deck for a Fox and add it to your hand.']}
  - {name: Nine-Tailed Matriarch, ec: 28, type: soldier, count: 2, health: 23, offense: 13, defense: 1, speed: 3, power_sources: [fire, energy], class: Mammal, subclass: Fox, effects: [Other Foxes you control get +2 OFF and +1 DEF., Can only be summoned if you control at least two Foxes.]}
  - {name: Path of Red Gates, ec: 13, type: object, count: 3, health: 18, defense: 1, power_sources: [force], effects: ['Whenever you play a Fox, it gets +2 OFF permanently.']}
  - {name: Fried Tofu Offering, ec: 6, type: event, count: 3, power_sources: [earth], effects: ['Heal 8 damage from each of your Foxes, then draw a card.']}
  - {name: Led Astray, ec: 34, type: event, count: 3, power_sources: [air], effects: ['If you control a Fox, return an enemy Soldier to its owner''s hand.']}
