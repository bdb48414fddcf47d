game: omniwar
price_list: standard-2
cards:
  - {name: Silent Canary, type: soldier, count: 4, health: 9, offense: 6, speed: 3, power_sources: [air], class: Bird, subclass: Canary, effects: ['When this dies, mill three cards and draw a card.']}
  - {name: Gravel Mole, type: soldier, count: 4, health: 18, offense: 10, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Mole, effects: ['When this enters the field, put the top four cards of your deck into your graveyard.']}
  - {name: Ghost Pit Pony, type: soldier, count: 4, health: 16, offense: 9, defense: 1, speed: 2, power_sources: [earth, force], class: Mammal, subclass: Horse, effects: ['When this enters the field, return a Soldier from your graveyard to your hand.']}
  - {name: Ossuary Bear, type: soldier, count: 4, health: 20, offense: 6, defense: 1, speed: 2, power_sources: [earth], class: Mammal, subclass: Bear, effects: [This gets +1 ATK for each Soldier in your graveyard.]}
  - {name: Tommyknocker, type: soldier, count: 4, health: 12, offense: 9, speed: 2, power_sources: [force], class: Mammal, subclass: Ghost, effects: ['Pay 10 Energy, exile two other cards from your graveyard: return this from your graveyard to the field.']}
  - {name: Pale Olm, type: soldier, count: 3, health: 17, offense: 9, speed: 2, power_sources: [water], class: Amphibian, subclass: Salamander, effects: ['Exile a card from your graveyard: heal 5 damage from this.']}
  - {name: Foreman Never-Home, type: soldier, count: 3, health: 17, offense: 10, defense: 1, speed: 2, power_sources: [earth, force], class: Mammal, subclass: Badger, effects: ['When this enters the field, return a Soldier with EC 25 or less from your graveyard to the field.']}
  - {name: Coal Seam Fossil, type: soldier, count: 2, health: 28, offense: 17, defense: 2, speed: 3, power_sources: [earth], class: Reptile, subclass: Dinosaur, effects: [Trample, You can only play this if you have five or more Soldiers in your graveyard.]}
  - {name: Ring the Shift Bell, type: event, count: 3, power_sources: [force], effects: [Return target Soldier from your graveyard to the battlefield.]}
  - {name: Cave-In, type: event, count: 4, power_sources: [earth], effects: ['Mill three cards, then deal 14 damage to target enemy Soldier.']}
  - {name: Roll Call, type: event, count: 3, power_sources: [force], effects: [Deal 2 damage to target enemy Soldier for each Soldier in your graveyard.]}
  - {name: Widow's Lantern, type: object, count: 2, health: 18, defense: 1, power_sources: [fire], effects: ['Once per turn, when a Soldier you control dies, create a Wisp token (H 5, OFF 5).']}
