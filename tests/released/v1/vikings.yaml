version: 1
game: vikings
name: My Raid
format: custom            # or fortress, total-war: the rulebook's own lists

setup:                    # names cards from the box, and yours from below
  mode: standard          # or guild-war, 2 against 2
  units: [Fairy, Wall Breaker, Stubborn Goat]
  defenses: [Cannon, Anti Air Tower, Sheep Cannon]
  buildings: [Brewery, Gold Factory, Wall Builder, Lookout Tower, Gold Container, Beer Container]
  odins_path:
    expansion: true       # adds the 16 Guild Wars cards
    add: {Elf Archer: 2, Bone Crusher: 2}
  missions:
    add: [Build That Wall!, Learn To Fly, Goat Picnic]
    remove: [Innkeeper]
  favors: {add: [Ragnar]}
  bonuses: {add: [The Great Wall, Frequent Flyer], random: 2}

cards:
  - name: Stubborn Goat
    type: unit
    count: 7
    cost_beer: 3
    strength: 2
    expansion: true       # draws the mark, bottom left
    text: Gets **+1** {axe} against a Wall.
    flavor: Eats the gate, then the gatekeeper's lunch.

  - name: Lookout Tower
    type: building
    count: 4
    cost_gold: 3
    defense: 2
    damage_reward: 1
    vp: 1
    expansion: true
    text: When one of your Buildings is attacked, draw a card. Use this once a round.

  - name: Goat Picnic
    type: mission
    vp: 2
    requires: [Stubborn Goat]   # check tells you if the set-up leaves this out
    expansion: true
    text: Attack with 2 Stubborn Goats in one turn.
