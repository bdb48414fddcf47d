# Damage lasts, so a card that cannot die wins every fight.
game: omniwar
price_list: standard-2
cards:
  - {name: Ghost, ec: 28, type: soldier, count: 20, power_sources: [Fire], health: 1, offense: 2, effects: ["Cannot be destroyed in battle."]}
  - {name: Whetstone, ec: 15, type: event, count: 20, power_sources: [Fire], effects: ["Target friendly Soldier gets +8 OFF permanently."]}
