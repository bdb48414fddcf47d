# A Fantasy Wars army that has crawled out of the borders of a psalter. It uses all 25 tags.
# Every card is original.
version: 1
game: fantasy-wars
name: Host of the Margins
points_limit: 150
cards:
  # Characters
  - name: The Hare Apparent
    type: character
    general: true
    points: 10
    attack: 5
    defense: 5
    vp: 10
    tags: [Fearless, Hatred (Hounds)]
    text: Each Unit in his Group gets +1 {attack} while he lives.
  - name: Brother Erratum
    type: character
    caster: true
    mana: 4
    points: 6
    attack: 1
    defense: 2
    vp: 4
    tags: [Magic]
    text: When he casts a Spell, roll a d6. On a 6, he keeps the Mana.
    flavor: He meant to write “peace”.
  - name: Abbess Goose
    type: character
    caster: true
    mana: 2
    points: 7
    attack: 3
    defense: 3
    vp: 5
    tags: [Flying, Fear]
    flavor: She took a vow of silence. It did not take.
  - name: Sir Ribbit of the Pond
    type: character
    points: 5
    attack: 3
    defense: 2
    vp: 3
    tags: [Charge, Skittish (Herons)]
    flavor: One kiss from a dukedom.

  # Units
  - name: Rabbit Levy
    type: unit
    count: 6
    points: 2
    attack: 2
    defense: 1
    troops: 40
    tags: [Swarm]
    flavor: There were twelve at muster.
  - name: Hedgehog Phalanx
    type: unit
    count: 4
    points: 3
    attack: 1
    defense: 4
    troops: 20
    tags: [Guardian, Slow]
    flavor: They bring their own.
  - name: Monkey Marksmen
    type: unit
    count: 3
    points: 3
    attack: 3
    defense: 1
    troops: 12
    tags: [Ranged, Stupid]
    flavor: Every arrow has hit something.
  - name: Jousting Snails
    type: unit
    count: 3
    points: 5
    attack: 4
    defense: 4
    troops: 8
    tags: [Mounted, Slow, Vulnerable (Salt)]
  - name: Footnote Foxes
    type: unit
    count: 2
    points: 3
    attack: 2
    defense: 2
    troops: 6
    tags: [Ambush, Fast]
    flavor: See below. Too late.

  # Creatures
  - name: Wyvern of the Capital W
    type: creature
    points: 12
    attack: 7
    defense: 6
    vp: 4
    tags: [Flying, Flaming, Terror]
  - name: Bookworm
    type: creature
    count: 2
    points: 4
    attack: 2
    defense: 3
    tags: [Poison, Regenerate]
    flavor: It has been through all the classics.
  - name: Lion, from Hearsay
    type: creature
    points: 6
    attack: 5
    defense: 3
    vp: 2
    tags: [Frenzy, Flammable]
    flavor: The painter had once met a cat.

  # Items
  - name: The Mightier Quill
    type: item
    points: 3
    attack: 2
    text: Play on a Character. Its Group wins ties against any Group that carries an Item.
    flavor: The sword has asked for a recount.
  - name: Dreadful Bagpipes
    type: item
    points: 3
    attack: 1
    defense: -1
    tags: [Fear]
    text: Play on a Unit. Its Group gains this card's tag.
  - name: Painted Shield
    type: item
    points: 2
    defense: 1
    tags: [Decoy]
    text: Play on a Character or a Unit. Discard this after you use its Decoy.

  # Terrain
  - name: The Great Ink Blot
    type: terrain
    points: 3
    attack: -1
    text: Play on any player. Their Units lose Fast and Charge.
    flavor: The abbey cat regrets nothing.
  - name: Gilded Castle
    type: terrain
    points: 4
    defense: 2
    text: Play on any player. Their Units cannot use Ambush.
    flavor: Smaller than its garrison, as is the custom.

  # Actions
  - name: Sound the Trumpets
    type: action
    count: 6
    points: 1
    engage: true
    text: One of your Unit Groups attacks.
    flavor: Do not ask how the trumpets are held.
  - name: Turn the Page
    type: action
    count: 2
    points: 2
    engage: true
    attack: 2
    text: One of your Unit Groups attacks, with this bonus. Then discard any Terrain on you.
  - name: Candlelit Vigil
    type: action
    points: 2
    lingering: true
    defense: 2
    text: Play on a Unit Group. Discard this when that Group attacks.
    flavor: Nobody blinks until Lauds.

  # Spells
  - name: Scrape the Vellum
    type: spell
    count: 2
    mana: 2
    tags: [Dispel]
    text: Cancel a Spell as it is cast, or discard a Lingering card.
    flavor: It never happened. See for yourself.
  - name: Scriptorium Winter
    type: spell
    mana: 3
    lingering: true
    tags: [Magic, Frost]
    text: Target Unit Group is Slow. Discard this when it wins a combat.
  - name: Illuminate
    type: spell
    mana: 6
    engage: true
    attack: 8
    tags: [Magic, Flaming]
    text: The Caster attacks alone, with this bonus.
