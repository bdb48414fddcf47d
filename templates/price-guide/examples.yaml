# The guide's examples. A number in [brackets] grows with the table's Energy Limit.
- title: Events
  type: event
  effects:
    - Deal [10] damage to target enemy Soldier.
    - Deal [15] damage to target enemy Soldier.
    - Deal [8] damage to up to 2 enemy Soldiers.
    - Deal [8] damage to all enemy Soldiers.
    - Deal [8] damage to all Soldiers.
    - Deal [30] damage to target opponent.
    - Destroy target enemy Soldier.
    - Destroy target Object.
    - Destroy all Soldiers.
    - Return target enemy Soldier to its owner's hand.
    - Take control of target enemy Soldier this turn.
    - Target enemy Soldier cannot attack for 2 turns.
    - Target enemy Soldier gets Poison [3] permanently.
    - Target friendly Soldier gets +[10] OFF.
    - Target friendly Soldier gets +[10] OFF permanently.
    - Your Soldiers get +[5] OFF.
    - Heal [15] damage from your Soldiers.
    - Draw 3 cards.
    - Target opponent discards 2 cards.
    - Gain [100] Energy.
    - Negate target Event.
    - Create 2 Ant tokens (H [5], OFF [5]).
    - Put a Soldier with EC [25] or less from your graveyard onto the field.
- title: Effects on a Soldier
  type: soldier
  stats: [15, 10, 1, 3]
  effects:
    - "When this is played: draw 1 card."
    - "When this is played: deal [5] damage to target enemy Soldier."
    - "When this is played: search your deck for a Soldier."
    - "When this is destroyed: return this to its owner's hand."
    - "When this attacks: this gets +[4] OFF."
    - "When this is attacked: deal [5] damage to the attacker."
    - "When this destroys a card: draw 1 card."
    - "When your turn starts: heal [5] damage from this."
    - "Trigger: deal [3] damage to target enemy Soldier."
    - "Trigger, pay [5] Energy: deal [6] damage to target enemy Soldier."
    - "Trigger, sacrifice this: deal [10] damage to target enemy Soldier."
    - "Continuous: your other Dragon Soldiers get +[2] OFF."
    - "Continuous: all enemy Soldiers get -[2] SPD."
    - "Continuous: this gets +[1] OFF for each Soldier you control."
    - "Continuous, if your Energy is [300] or less: this gets +[8] OFF."
- title: Keywords
  type: soldier
  stats: [15, 10, 1, 3]
  effects: [Piercing, Lifelink, Flying, Unblockable, Ignores DEF, Taunt, Hexproof, Stealth, Shield, Last Stand,
    First Strike, Second Attack, Double Strike, Deathtouch, Protection from Fire, Indestructible]
- title: Objects
  type: object
  stats: [10, 0]
  effects:
    - "Continuous: the equipped Soldier gets +[5] OFF."
    - "Continuous: the equipped Soldier gets +[3] DEF."
    - "Continuous: your Soldiers get +[2] OFF."
    - "Continuous: your Soldiers get +[1] DEF."
    - "Continuous: your Dragon Soldiers cost [3] less."
    - "When your turn starts: draw 1 card."
    - "When your turn ends: gain [15] Energy."
    - "When your turn ends: target opponent loses [10] Energy."
- title: Drawbacks
  type: soldier
  stats: [28, 18, 2, 3]
  effects:
    - To summon, sacrifice 1 other Soldier.
    - To summon, sacrifice 2 other Soldiers.
    - To summon, discard 1 card.
    - To summon, take [50] damage.
    - Summon only if you control 3 or more Soldiers.
    - Summon only if your Energy is [400] or less.
    - "Continuous: this cannot attack."
    - "Continuous: this cannot block."
