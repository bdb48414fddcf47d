# A home-made set with cards of all nine suits. Every name, value and line of flavor is our own.
version: 1
game: gwar
name: Slag Moon Tour
format: set

bonuses:                  # Advanced Scoring values for this set's own factions
  Road Crew: {cards: 3, vp: 6}
  Slag Moon: {cards: 4, vp: 8}

cards:
  - name: Gorlok the Riff Ogre
    type: gwar
    cost: 8
    conquest: 3
    violence: 4
    vp: 5
    icons: [attack]
    factions: [GWAR, Front Line]
    text: "**Attack:** an opponent discards a card with no {violence} on it."
    flavor: He tunes down until the building gives up.

  - name: Baroness Wasp
    type: gwar
    cost: 7
    conquest: 4
    violence: 1
    vp: 4
    factions: [GWAR, Front Line]
    text: Draw 2 cards, then discard 1.
    flavor: Her high note has a body count.

  - name: Two-Ton Minotaur
    type: gwar
    cost: 9
    conquest: 2
    violence: 5
    vp: 6
    icons: [defense]
    factions: [GWAR, Front Line]
    text: "**Defense:** show this card to stop an attack, then draw a card."
    flavor: Has never once found the stage door.

  - name: Uncle Maggot
    type: gwar
    cost: 6
    conquest: 3
    violence: 3
    either: true
    vp: 3
    wild_suit: true
    factions: [GWAR, Outsider]
    text: You may bury a Starter from your hand.
    flavor: Nobody hired him. Nobody dares to ask.

  - name: Feedback Volcano
    type: field-of-battle
    cost: 6
    conquest: 1
    violence: 2
    either: true
    vp: 3
    factions: [Slag Moon]
    text: Stays in play. When you chain a card, gain **+1** {violence} on your next turn.
    flavor: The only venue with no noise curfew.

  - name: Merch Village
    type: field-of-battle
    cost: 5
    conquest: 2
    vp: 2
    factions: [Road Crew]
    text: Stays in play. Generics cost you 1 {conquest} less.
    flavor: Abandon all change, ye who enter.

  - name: Nine-String Guitar
    type: artifact-of-war
    count: 2
    cost: 5
    violence: 3
    vp: 2
    icons: [attack]
    factions: [Artifacts of War]
    text: "**Attack:** send an opponent's Field of Battle to their discard pile."
    flavor: Three of the strings are load-bearing.

  - name: Encore Hourglass
    type: artifact-of-war
    cost: 7
    conquest: 2
    vp: 3
    factions: [Artifacts of War, Slag Moon]
    text: Bury this card to raise Time by 1 and draw 3 cards.
    flavor: One more song. One more century.

  - name: Meteor Lullaby
    type: warsong
    count: 3
    cost: 4
    conquest: 2
    violence: 1
    vp: 1
    factions: [Slag Moon]
    text: If you led with a Warsong, draw a card.
    flavor: It put the dinosaurs right to sleep.

  - name: Backup Drummer
    type: warsong
    count: 3
    cost: 3
    violence: 2
    vp: 1
    icons: [defense]
    factions: [Road Crew]
    text: "**Defense:** show this card to stop an attack."
    flavor: Sorry, we cannot hear your threats.

  - name: Rats in the Rigging
    type: warsong
    vp: 0
    icons: [minion-spawn]
    factions: [Slag Moon]
    text: When this turns up, put a Cable Rat under each card of the Violence Row. Lower Time by 1 and bury this card.
    flavor: They came for the wiring.

  - name: Noise Complaint Robot
    type: villain
    count: 3
    cost: 4
    vp: 2
    factions: [Slag Moon]
    flavor: It has measured you at eleven thousand decibels, and it has brought the correct form.

  - name: Vampire Promoter
    type: villain
    count: 2
    cost: 6
    vp: 4
    icons: [defeat-effect]
    factions: [Slag Moon]
    text: "**When defeated:** gain **+3** {conquest} this turn."
    flavor: He only takes fifteen percent. Of your blood.

  - name: The Easy Listening Hydra
    type: villain
    cost: 10
    vp: 8
    icons: [attack, defeat-effect]
    factions: [Slag Moon, Outsider]
    text: "**When defeated, attack:** each opponent discards a Warsong or shows a hand with none."
    flavor: Cut off one sax solo and two more begin.

  - name: Cable Rat
    type: minion
    count: 6
    vp: -1
    factions: [Road Crew]
    text: Take this with the card above it, and put it in your dead pile.
    flavor: That buzz in the left channel is chewing.

  - name: Mosh Pit Zombie
    type: starter
    count: 5
    conquest: 1
    vp: 0
    flavor: He fell down during the opening act, three tours ago. Someone always picks him up.

  - name: Front Row Fist
    type: starter
    count: 2
    violence: 1
    vp: 0
    flavor: Raised at the first chord, and not lowered since.

  - name: Goblin Roadie
    type: draft-starter
    count: 3
    conquest: 1
    violence: 1
    either: true
    vp: 0
    text: If you chained this card, draw a card.
    flavor: Paid in tape.

  - name: Bootleg Amp
    type: generic
    count: 4
    cost: 3
    conquest: 2
    vp: 1
    flavor: Signed by the band, or at least chewed by it.

  - name: Hotel Room Chainsaw
    type: generic
    count: 4
    cost: 3
    cost_in: violence
    vp: 1
    text: Goes to your dead pile.
    flavor: We would like to check out early.
