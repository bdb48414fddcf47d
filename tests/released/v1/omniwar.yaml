version: 1
game: omniwar
name: Kept Omniwar
format: standard
energy: 1000
energy_limit: 50
price_list: standard-1
include: [included.csv]
look:
  colors: {paper: "#fdf6e6"}
cards:
  - name: Glacier Bear
    type: soldier
    count: 3
    health: 14
    offense: 9
    defense: 1
    speed: 3
    power_sources: [ice, earth]
    class: Mammal
    subclass: Bear
    effects:
      - "When this attacks, pay 5 Energy: target enemy Soldier gets -3 DEF."
      - "Trigger, sacrifice this: play Frost Titan from your Reserve."
    flavor: It waits out the *thaw*.
  - name: Ember Blade
    type: object
    health: 6
    defense: 1
    equip: true
    power_sources: [fire]
    effects: ["Continuous: the equipped Soldier gets +4 OFF.", "To summon, discard 1 card."]
    art: art/dusk.svg
    art_focus: 30% 20%
    art_zoom: 1.2
    artist: cardsmith
    back: art/dusk.svg
  - name: Frost Titan
    type: soldier
    zone: reserve
    reserve: transformation
    forms: [Glacier Bear]
    health: 20
    offense: 12
    power_sources: [ice]
    class: Mammal
    effects: ["Custom (3 EC): stand up when you play this."]
  - {name: Second Wind, count: 2}
