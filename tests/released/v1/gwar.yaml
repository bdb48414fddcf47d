version: 1
game: gwar
name: My Set
format: set               # or full-set (the box's 313 cards), or starter (a player's first 10)

cards:
  - name: Amplifier Troll
    type: gwar
    cost: 7               # in Conquest
    conquest: 2           # what it generates when played
    violence: 4
    vp: 4
    icons: [attack]       # attack, defense or minion-spawn
    factions: [GWAR, Outsider]
    text: "**Attack:** an opponent discards a card."
    flavor: Lives under the bridge of every song.

  - name: Borrowed Axe
    type: artifact-of-war
    count: 2
    cost: 4
    conquest: 2
    violence: 2
    either: true          # one resource or the other
    vp: 2
    factions: [Artifacts of War]
    text: If you defeat a Villain this turn, draw a card.

  - name: Curfew Demon
    type: villain
    count: 2
    cost: 5               # a Villain's cost is in Violence
    vp: 3
    icons: [defeat-effect]
    factions: [Outsider]
    text: "**When defeated:** gain **+2** {conquest} this turn."
    flavor: Ten o'clock means ten o'clock.
