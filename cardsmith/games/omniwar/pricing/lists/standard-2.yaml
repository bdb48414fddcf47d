version: 1
name: standard-2
formula: 2
# A card's lines are added up, and the curve then gives its EC. The figures are for the standard table, whose
# Energy Limit is 50. At another, all prices grow with the Limit.
figures:
  stats:
    health: 0.604          # EC for a point of Health
    least_health: 5        # the Health that the frailest Soldier pays for, since it takes an attack to destroy it
    offense: 1.12          # EC for a point of OFF
    speed: 0.0882          # EC for a point of SPD, times the card's OFF
    speed_health: 0.0493   # EC for a point of SPD, times the card's Health, up to the next figure
    fast: 4                # the SPD that outruns most cards
    fastest: 8             # the most that SPD counts for, since a card that always strikes first needs no more
    speed_alone: 0.375     # EC for a point of SPD besides, even with no OFF; half of it once a card is fast
    defense: 0.0187        # the share of the other stats that a point of DEF adds
    defense_alone: 28      # EC that is added to the other stats first, so that DEF is never free
    defense_steep: 4       # the DEF at which its points cost double, as it nears immunity
    object: 0.219          # the share of all this that an Object pays, since it never strikes
    wall: 45               # the worth of stats at which an Object pays half of the rest too, as it can block for long
  curve:
    allowance: 6           # EC off every card, since it uses up a draw; a small card gets less
    least_soldier: 12      # the least that a Soldier's stats count for, since any Soldier can block or be sacrificed
    together: 0.68         # the share that a Soldier saves of its effects on other cards, since they are lost with it
    aside: 0.9             # the same for draining or gaining Energy, and for milling
    most_saved: 0.92       # the most that it saves, as a share of its stats past the least
    past_half: 1.35        # what one EC buys from 25 to 38, where two such cards no longer fit in a turn
    near_limit: 0.5        # what it buys from 38 to 50, where one card alone makes full use of a turn
    large: 0.6             # the extra share paid on worth far past the Limit, which drawbacks bring within it
  lifetime:
    rounds: 0.719          # rounds that even the frailest card lasts; a round is a turn of each player
    object: 0.162          # further rounds for an Object, which is seldom attacked first
    for_health: 0.0136     # further rounds for a point of Health, which DEF multiplies
    longest: 10            # the most rounds that anything is taken to last
  raise:
    health: 0.8            # EC to give another card a point of Health for good
    offense: 2.6           # the same for OFF
    defense: 4.14          # the same for DEF
    speed: 3.19            # the same for SPD
    rounds: 3.29           # the same for a round out of harm's way
  lower:
    offense: 4.06          # EC to take a point of OFF from an enemy for good
    defense: 1.03          # the same for DEF
    speed: 5.34            # the same for SPD
  usual:
    health: 20             # the Health of a card that an effect would pick
    offense: 14            # its OFF
    defense: 3             # its DEF
    speed: 6               # its SPD
    ec: 30                 # its EC
    field: 2.2             # cards on a side of the field
    hand: 6.84             # cards in a hand
    graveyard: 10          # cards in a graveyard
    few: 2                 # counters on a card, and cards played or destroyed in a turn
  duration:
    this_turn: 0.378       # the share of a lasting change of stats that one turn of it is worth
    stop_this_turn: 0.0695 # the same for stopping a card
    stop_again: 0.42       # the same, if an effect can stop a card turn after turn
    safe_this_turn: 0.148  # the share for one turn of being indestructible
    fade: 0.82             # the share of the rest that is still missing after each further turn
    again: 0.85            # what each later use of a one-turn effect is worth, against the first
    presence: 0.36         # how much of the time a card has what it gives itself after a Happening
  targets:
    all_friendly: 2.1      # how many single Targets all your cards are worth
    all_enemy: 2.65        # the same for all the enemy's
    both_sides: 0.45       # the share paid when it removes your own cards too; other effects save less
    unchosen: 0.85         # the share paid when you do not choose the Target
    equipped: 1.16         # how many single Targets the equipped Soldier is worth
    narrow: 0.35           # the share of enemy cards that have one Power Source, Class or keyword
    objects: 0.08          # the share that are Objects, or Events
    state: 0.2             # the share that are blocking, equipped or the like
  removal:
    damage: 2.08           # EC for a point of damage to a card, up to the price of destroying it
    destroy: 45            # EC to destroy a card; banishing it adds a trifle, and returning it to the hand saves one
    control: 72            # EC to take control of a card for good
    sacrifice: 38          # EC for each card that an opponent must sacrifice
    cannot_attack: 44.9    # EC to stop a Soldier attacking for good
    cannot_block: 2.78     # EC to stop a card blocking for good
    silence: 9             # EC to silence a card for good
    negate: 12             # EC to negate an Event
    fight: 0.13            # the share of damage's price paid for a fight, in which yours is struck too
    poison: 0.52           # the share of damage's price paid for Poison, which is slow
    heal: 0.3              # the share of Health's price paid for healing
  cards:
    draw: 5                # EC to draw a card
    fetch: 5.3             # EC for a card of your choice from your deck, graveyard or Reserve
    discard: 7.22          # EC for each card that an opponent discards
    mill: 4.2              # EC for each card milled from an opponent's deck
    skip_draw: 38          # EC to make an opponent skip a Draw Phase, which repeated leaves them no cards
    counter: 5             # EC to put a counter on another card
    trifle: 1              # EC for the least of things: a look at a card, a card into or out of a graveyard
  energy:
    drain: 0.62            # EC for a point of an opponent's Energy
    gain: 0.32             # EC for a point of your own
    limit: 1.6             # EC to move an Energy Limit by a point for a round
    cheaper: 2.5           # EC to change what a player's cards cost by a point for a round
  summoning:
    token: 1.1             # EC for a token, on top of its stats and effects, since it needs no card
    free: 0.78             # the share paid of the best card that it could bring, to copy one or put one onto the field free
    returns: 3.04          # how many times a card that brings itself back is taken to do so
    unpaid: 6              # how many times over an effect pays for what it gives without the card being played
  locks:
    no_attacks: 52         # the least EC to stop all attacks for a round, so that it cannot be done every turn
    no_plays: 66           # EC to stop an opponent playing cards for a round
    discounts: 0.15        # how much of a discount these get, since they are used when it suits
  keywords:
    piercing: 0.0597       # the share of OFF that Piercing, Lifelink or Unblockable is worth; Flying is worth less
    double_strike: 0.562   # the same for Double Strike
    second_attack: 0.18    # the same for Second Attack
    ignores_defense: 3.49  # the OFF that Ignores DEF is worth
    deathtouch: 9          # the OFF that Deathtouch is worth on a card with next to none
    first_strike: 6.98     # the SPD that First Strike is worth, less half of the card's own
    shield: 11             # the Health that Shield, Last Stand or a guard is worth; Stealth is worth a third
    taunt: 0.75            # the share of Health that Taunt is worth on an Object, which then pays for its stats in full
    hexproof: 0.0963       # the same for safety from effects
    safe_health: 50        # the Health that Indestructible is worth
    safe_offense: 2        # the share of OFF that it is worth besides
    safe_rounds: 6         # the further rounds that such a card lasts, or one with Stealth
    defender: 0.901        # the share of its OFF that a card loses if it cannot attack
    hindrance: 0.07        # the share of a stat lost to a smaller handicap, such as Must attack
  happenings:
    attacks: 0.432         # times a round that a card attacks or is equipped; a plain Trigger has 2
    attacked: 1.28         # that it is attacked or damaged
    damages: 1.17          # that it battles or deals damage
    destroys: 0.59         # that it destroys a card or damages a player
    seldom: 0.5            # that it blocks, is blocked or is healed, or that you are attacked or damaged
    turn_starts: 0.759     # that it sees your turn start
    others: 1.12           # that something happens to any of several cards, or a player plays or gains
    played: 0.72           # the share paid for harm to enemy cards as a card comes or goes, and not when you like
    destroyed: 0.527       # the share paid for an effect that waits until its card leaves the field
    event: 0.9             # the share paid for an Event that waits for something to happen
    each_time: 1           # how many times more it is used if it is not held to once a turn
  costs:
    pay: 0.9               # EC off for a point of Energy that you pay
    take_damage: 0.06      # for a point that you lose outside the Limit
    discard: 3             # for a card that you discard
    sacrifice: 12.8        # for a card that you sacrifice; a quarter of it for one that you return to your hand
    self_harm: 0.3         # the share that comes off for other harm to yourself, of its price against an enemy
  requirements:
    most: 0.82             # the share that the hardest Requirement takes off
    in_hand: 0.58          # how much of that a card gets if it can wait in your hand
    easy: 0.266            # how hard a Requirement is that you can arrange; 1 is half as hard as can be
    choice: 0.15           # the share paid for each choice but the best, under "choose one"
