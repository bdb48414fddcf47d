version: 1
game: plain
name: My Prototype
cards:
  - name: Lighthouse Keeper
    type: Crew             # cards of one type share a colour
    count: 3
    Cost: 2                # figures become tiles
    Nerve: 4
    Ability: At dusk, look at the top card of the **Sea** deck.
    flavor: She has not missed a night in thirty years.

  - name: Leaky Galleon
    type: Ship
    count: 2
    Cost: 5
    Hull: 6
    Speed: d6
    Ability: After each move, discard a card or lose 1 Hull.

  - name: Sudden Storm
    type: Sea
    count: 4
    Effect: Each Ship away from port loses 2 Hull.
