version: 1
game: whore-wars
name: My Corner
format: draft              # 40 to 60 cards, any copies. standard: exactly 60, at most 3 copies
cards:
  - name: Stiletto Ruby
    type: ho
    count: 8
    cost: 1 Booze, 1 any   # Drug types are yours to name. A bare number is of any type
    attack: 2
    defense: 3
    sex_power: 2
    text: Ruby gets +1 {attack} while she has a Tool.   # also {defense}, {sex}, {exhaust}, **bold**
    flavor: Forty-one, and never owned a flat shoe.

  - name: Poker Annie
    type: ho
    count: 6
    cost: 2 Coke, 1 any
    attack: 3
    defense: 4
    sex_power: 3
    flavor: She has never once needed the fifth ace.

  - name: Top Hat Harry
    type: pimp
    count: 3
    cost: 1 Booze, 2 any
    defense: 5
    text: "{exhaust}: target Ho gets +1 {sex} this turn."

  - name: Heavy Handbag
    type: tool
    count: 4
    cost: 1
    arm_cost: 1            # paid with any Drugs
    text: The armed Ho gets +1 {attack} and +1 {defense}.

  - name: Loaded Dice
    type: action
    count: 4
    cost: 1 Coke
    text: Draw two cards, then discard one.

  - {name: Cheap Whiskey, type: drug, count: 8, drug_type: Booze}
  - {name: Sugar Powder, type: drug, count: 7, drug_type: Coke}

  - {name: John, type: token, count: 5, text: Sex counters go here.}
