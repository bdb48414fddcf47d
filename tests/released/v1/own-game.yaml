version: 1
name: Allotment
card_size: bridge

fields:                    # on every card
  water: {type: whole, min: 0, max: 4, required: true, description: The Water that it takes to play.}
  text: long text

types:                     # each with fields of its own
  crop:
    season: {options: [Spring, Summer, Autumn], required: true}
    yield: {type: whole, min: 1, max: 9, required: true}
    prize: {type: flag, description: Whether it could win at the village show.}
  tool:
  pest:

zones: [main, side]
formats: [standard, friendly]

rules:
  - {count: cards, min: 20, max: 24}
  - {count: cards, zone: side, max: 4}
  - {count: copies, max: 3}
  - {count: copies, where: {prize: yes}, max: 1}
  - {count: cards, where: {type: crop}, per: season, min: 3}
  - {total: yield, max: 45}
  - {count: cards, where: {type: pest}, max: 2, formats: [friendly]}

draw: {hand: 4, per_turn: 1, first_turn: [0, 1]}
cost: water
