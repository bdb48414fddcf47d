version: 1
game: fantasy-wars
name: My Army
points_limit: 60           # optional: agree on one with your opponent
cards:
  - name: Queen Maud the Bold
    type: character
    general: true          # an army has exactly one General
    points: 8
    attack: 4
    defense: 4
    vp: 8                  # every Character has VP
    tags: [Fearless, Hatred (Undead)]   # the card explains each tag for you

  - name: Hedge Wizard
    type: character
    caster: true
    mana: 3                # what the Mana Die starts on
    points: 5
    attack: 1
    defense: 2
    vp: 3
    tags: [Magic]
    flavor: Mostly hedge.

  - name: Border Archers
    type: unit             # identical Units stack, and their figures add up
    count: 5
    points: 3
    attack: 2
    defense: 2
    troops: 20
    tags: [Ranged]

  - name: Tame Griffin
    type: creature
    points: 9
    attack: 5
    defense: 4
    tags: [Flying, Charge]
    flavor: Tame is a strong word.

  - name: Grandfather's Sword
    type: item
    points: 2
    attack: 2              # on Items, Terrain, Actions and Spells this is a bonus, and may be negative
    text: Play on a Character.

  - name: Sucking Swamp
    type: terrain
    points: 3
    defense: -1
    text: Play on any player. Their Units are **Slow**.

  - name: To Battle!
    type: action
    count: 5
    points: 1
    engage: true           # combat starts with an Engage card
    text: One of your Unit Groups attacks.

  - name: Fireball
    type: spell
    count: 2
    mana: 3                # Spells cost 1 to 6 Mana, and no Points
    attack: 4
    tags: [Magic, Flaming]
    text: The Caster's Group gets this bonus in one combat.   # icons: {attack} {defense} {mana} {points} {vp}
