game: omniwar
price_list: standard-2
cards:
  - {name: Yearling, ec: 25, type: soldier, count: 4, power_sources: [Earth], health: 10, offense: 8, speed: 4, class: Mammal, subclass: Wolf, effects: ["This card gets +2 ATK for each other Wolf you control."]}
  - {name: Pack Mother, ec: 26, type: soldier, count: 4, power_sources: [Earth], health: 20, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Wolf, effects: ["Other Wolves you control get +3 OFF."]}
  - {name: Ridge Howler, ec: 22, type: soldier, count: 4, power_sources: [Earth], health: 14, offense: 10, speed: 3, class: Mammal, subclass: Wolf, effects: ["When this enters the field, search your deck for a Wolf and add it to your hand."]}
  - {name: Grey Hunter, ec: 31, type: soldier, count: 4, power_sources: [Earth], health: 20, offense: 15, speed: 4, class: Mammal, subclass: Wolf}
  - {name: Scarred Elder, ec: 24, type: soldier, count: 4, power_sources: [Earth], health: 19, offense: 11, defense: 1, speed: 1, class: Mammal, subclass: Wolf, effects: ["Whenever another Wolf you control dies, draw a card."]}
  - {name: Ambush Runner, ec: 34, type: soldier, count: 4, power_sources: [Earth], health: 12, offense: 13, speed: 6, class: Mammal, subclass: Wolf, effects: ["If you control another Wolf, this card has first strike."]}
  - {name: Old One-Eye, ec: 35, type: soldier, count: 4, power_sources: [Earth], health: 26, offense: 16, defense: 1, speed: 3, class: Mammal, subclass: Wolf, effects: ["When this attacks, your other Wolves gain 2 OFF until end of turn."]}
  - {name: Full Moon, ec: 9, type: event, count: 4, power_sources: [Earth], effects: ["All Wolves you control get +6 OFF this turn."]}
  - {name: Run Them Down, ec: 31, type: event, count: 4, power_sources: [Earth], effects: ["Deal 5 damage to target enemy Soldier for each Wolf you control."]}
  - {name: The Den, ec: 14, type: object, count: 4, power_sources: [Earth], health: 18, defense: 1, effects: ["Your Wolves cost 3 less to play."]}
