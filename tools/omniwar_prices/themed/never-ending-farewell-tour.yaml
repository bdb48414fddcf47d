game: omniwar
price_list: standard-2
cards:
  - {name: Skeleton Roadie, ec: 23, type: soldier, count: 4, health: 18, offense: 11, defense: 1, speed: 2, class: Mammal, subclass: Skeleton, power_sources: [earth], effects: ['Battlecry: Put the top 3 cards of your deck into your discard pile.']}
  - {name: One-Hit Wonder, ec: 25, type: soldier, count: 4, health: 10, offense: 13, speed: 4, class: Mammal, subclass: Ghost, power_sources: [air], effects: ['Deathrattle: Draw a card.']}
  - {name: Yet Another Drummer, ec: 25, type: soldier, count: 4, health: 11, offense: 9, speed: 3, class: Mammal, subclass: Zombie, power_sources: [fire], effects: ['Deathrattle: Return this to your hand.']}
  - {name: Crate Digger, ec: 20, type: soldier, count: 4, health: 15, offense: 9, defense: 1, speed: 2, class: Mammal, subclass: Mole, power_sources: [earth], effects: ['Battlecry: Put a Soldier from your discard pile into your hand.']}
  - {name: Tribute Band Singer, ec: 27, type: soldier, count: 4, health: 16, offense: 6, defense: 1, speed: 3, class: Mammal, subclass: Ghost, power_sources: [air], effects: [Has +1 Attack for each Soldier in your graveyard.]}
  - {name: Wailing Soprano, ec: 24, type: soldier, count: 3, health: 15, offense: 10, speed: 3, class: Mammal, subclass: Banshee, power_sources: [air], effects: ['Deathrattle: Deal 4 damage to all enemy minions.']}
  - {name: Ghoulish Manager, ec: 24, type: soldier, count: 3, health: 18, offense: 10, defense: 1, speed: 2, class: Mammal, subclass: Ghoul, power_sources: [earth], effects: ['Whenever another friendly minion dies, your opponent loses 10 life and you gain 10 life.']}
  - {name: Bone Bassist, ec: 27, type: soldier, count: 3, health: 13, offense: 9, speed: 2, class: Mammal, subclass: Skeleton, power_sources: [earth], effects: [Reborn]}
  - {name: Count Rockula, ec: 35, type: soldier, count: 2, health: 15, offense: 9, speed: 2, class: Mammal, subclass: Vampire, power_sources: [fire], effects: [Lifesteal, 'Battlecry: Resurrect a friendly minion that costs 20 or less.']}
  - {name: Encore!, ec: 19, type: event, count: 4, power_sources: [energy], effects: [Bring back a Soldier that costs 25 or less from your graveyard to the field.]}
  - {name: Greatest Hits, ec: 8, type: event, count: 2, power_sources: [energy], effects: [Return up to 2 Soldiers from your graveyard to your hand.]}
  - {name: Play It Backwards, ec: 24, type: event, count: 3, power_sources: [fire], effects: [Deal damage to an enemy minion equal to twice the number of Soldiers in your graveyard.]}
