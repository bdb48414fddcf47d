# Your own cards for GWAR vs. Time!
#   cardsmith check deck.yaml            is every card complete?
#   cardsmith build deck.yaml -o print   a PDF of your cards
version: 1
game: gwar
name: My Set
format: set               # or full-set (the box's 313 cards), or starter (a player's first 10)

# type is the suit: gwar, field-of-battle, artifact-of-war, warsong, villain, minion,
# starter, draft-starter or generic. In text, {conquest} {violence} and {vp} draw icons.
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
    # art: art/troll.jpg  # without a picture, one is drawn from the name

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
