game: omniwar
price_list: standard-2
cards:
  - {name: Rattle Drummer, ec: 15, type: soldier, count: 4, power_sources: [Earth], health: 10, offense: 7, speed: 3, class: Undead, subclass: Skeleton, effects: ["When this is played, mill 3 cards."]}
  - {name: Stubborn Bones, ec: 35, type: soldier, count: 4, power_sources: [Earth], health: 10, offense: 8, speed: 2, class: Undead, subclass: Skeleton, effects: ["Pay 12 Energy: Return this from your graveyard to the field."]}
  - {name: Sexton Crow, ec: 19, type: soldier, count: 4, power_sources: [Air], health: 13, offense: 8, speed: 3, class: Bird, subclass: Crow, effects: ["When this is played, return a Soldier from your graveyard to your hand."]}
  - {name: Ossuary Giant, ec: 29, type: soldier, count: 3, power_sources: [Earth], health: 22, offense: 7, defense: 1, speed: 2, class: Undead, subclass: Skeleton, effects: ["This gets +1 OFF for each Soldier in your graveyard."]}
  - {name: Lantern Widow, ec: 19, type: soldier, count: 3, power_sources: [Fire], health: 16, offense: 8, defense: 1, speed: 2, class: Undead, subclass: Ghost, effects: ["Whenever another friendly Soldier dies, gain 8 Energy."]}
  - {name: Coffin Bearer, ec: 25, type: soldier, count: 3, power_sources: [Earth], health: 18, offense: 9, defense: 1, speed: 2, class: Undead, subclass: Zombie, effects: ["When this dies, create a Skeleton token (H 8, OFF 7, SPD 2)."]}
  - {name: Grand Marshal Tibia, ec: 37, type: soldier, count: 2, power_sources: [Force], health: 22, offense: 13, defense: 1, speed: 3, class: Undead, subclass: Skeleton, effects: ["When this is played, return a Soldier with EC 20 or less from your graveyard to the field."]}
  - {name: Encore, ec: 20, type: event, count: 4, power_sources: [Energy], effects: ["Put a Soldier with EC 25 or less from your graveyard onto the field."]}
  - {name: Bone Shards, ec: 31, type: event, count: 4, power_sources: [Earth], effects: ["Banish 2 cards from your graveyard: deal 18 damage to target enemy Soldier."]}
  - {name: Open Invitation, ec: 9, type: event, count: 3, power_sources: [Earth], effects: ["Send the top 4 cards of your deck to the graveyard, then return up to 2 Soldiers from your graveyard to your hand."]}
  - {name: Black Float, ec: 12, type: object, count: 3, power_sources: [Force], health: 14, defense: 1, effects: ["If you have 6 or more cards in your graveyard, your Undead get +3 OFF."]}
  - {name: Join the Parade, ec: 11, type: event, count: 3, power_sources: [Force], effects: ["Each player sacrifices a Soldier."]}
