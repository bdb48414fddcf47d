game: omniwar
price_list: standard-2
cards:
  - {name: Acorn Squire, ec: 18, type: soldier, count: 4, power_sources: [Earth], health: 10, offense: 5, speed: 2, class: Plant, subclass: Oak, effects: ["At the start of your turn, put a ring counter on this.", "This gets +2 OFF for each counter on this and gets +2 Health for each counter on this."]}
  - {name: Sunleaf Druid, ec: 30, type: soldier, count: 4, power_sources: [Earth, Energy], health: 13, offense: 6, defense: 1, speed: 2, class: Mammal, subclass: Druid, effects: ["Your Energy Limit is increased by 10."]}
  - {name: Willow Nurse, ec: 24, type: soldier, count: 4, power_sources: [Water], health: 16, offense: 7, defense: 1, speed: 2, class: Plant, subclass: Willow, effects: ["At the end of your turn, heal 3 damage from each Plant you control."]}
  - {name: Birch Sentinel, ec: 23, type: soldier, count: 3, power_sources: [Earth], health: 18, offense: 9, defense: 1, speed: 2, class: Plant, subclass: Birch, effects: ["Whenever this is healed, it gets +2 OFF permanently."]}
  - {name: Bramble Wall, ec: 30, type: soldier, count: 3, power_sources: [Earth], health: 24, offense: 4, defense: 1, speed: 1, class: Plant, subclass: Bramble, effects: ["Taunt, Reach", "When this is attacked, deal 3 damage to the attacker."]}
  - {name: Marching Redwood, ec: 44, type: soldier, count: 3, power_sources: [Earth], health: 34, offense: 18, defense: 2, speed: 2, class: Plant, subclass: Redwood, effects: [Trample]}
  - {name: Grandmother Yew, ec: 35, type: soldier, count: 2, power_sources: [Earth, Force], health: 32, offense: 12, defense: 2, speed: 2, class: Plant, subclass: Yew, effects: [Lifelink, Regenerate 5]}
  - {name: Sunlit Clearing, ec: 17, type: object, count: 3, power_sources: [Energy], health: 14, defense: 1, effects: ["Your Plants cost 4 less."]}
  - {name: Deep Roots, ec: 27, type: event, count: 4, power_sources: [Earth], effects: ["Your Energy Limit is 10 higher during your next turn.", "Draw a card."]}
  - {name: Spring Sap, ec: 10, type: event, count: 3, power_sources: [Water], effects: ["Fully heal target Soldier and gain 25 Energy."]}
  - {name: Timber, ec: 26, type: event, count: 4, power_sources: [Earth, Force], effects: ["Target Plant you control deals damage equal to its OFF to target enemy Soldier."]}
  - {name: A Hundred Summers, ec: 10, type: event, count: 3, power_sources: [Earth], effects: ["Put two +1/+1 counters on each Plant you control."]}
