# A home-made add-on, and a set-up that mixes it with cards from the box.
version: 1
game: vikings
name: Skerry Raiders
format: custom

setup:
  mode: standard
  units: [Seagull Bomber, Walrus Bouncer, Wall Breaker]
  defenses: [Cannon, Herring Catapult, Goose Alarm]
  buildings: [Brewery, Gold Factory, Wall Builder, Mead Hall, Gold Container, Beer Container]
  odins_path:
    expansion: true
    add: {Ulf the Berserker: 1, Grandpa Troll: 1, Hungry Kraken: 1, Bottomless Barrel: 2, Gossiping Raven: 2}
  missions:
    add: [Build That Wall!, Learn To Fly, Three-Day Feast, Feathers Everywhere]
    remove: [Innkeeper]
  favors:
    add: [Ragnar, Thor Was Out, Valkyrie Airlift]
  bonuses:
    add: [Crown of the Party, Fattest Hoard]
    random: 2

cards:
  - name: Seagull Bomber
    type: unit
    count: 7
    cost_beer: 3
    strength: 2
    flying: true
    expansion: true
    text: If it attacks alone and succeeds, steal 1 {beer} from the defender.
    flavor: Never look up with your mouth open.

  - name: Walrus Bouncer
    type: unit
    count: 7
    cost_gold: 1
    cost_beer: 5
    strength: 4
    vp: 1
    expansion: true
    text: The defender cannot use {shield} tokens against this attack.
    flavor: Your name is not on the runestone.

  - name: Ulf the Berserker
    type: hero
    cost_gold: 2
    cost_beer: 6
    strength: 5
    vp: 2
    expansion: true
    text: Spend up to 2 {beer}. Ulf gets **+1** {axe} for each one spent.
    flavor: He counts to ten first. He is a very fast counter.

  - name: Grandpa Troll
    type: hero
    cost_gold: 1
    cost_beer: 6
    strength: 4
    defense: 3
    vp: 2
    expansion: true
    text: Attack with him on your turn, **or** play him from your hand as a Defense.
    flavor: In his day, the bridges were uphill.

  - name: Herring Catapult
    type: defense
    count: 5
    cost_gold: 4
    defense: 3
    vp: 1
    expansion: true
    text: If the attack fails, the attacker discards a card.
    flavor: Fermented since spring, for extra range.

  - name: Goose Alarm
    type: defense
    count: 5
    cost_gold: 2
    defense: 1
    expansion: true
    text: |-
      **+2** {shield} against Flying Units.
      Draw a card.
    flavor: No one knows how to turn it off.

  - name: Mead Hall
    type: building
    count: 4
    cost_gold: 4
    defense: 3
    damage_reward: 1
    upgrade_cost: 5
    level: 1
    vp: 1
    expansion: true
    text: Once a turn, trade 1 {gold} for 1 {beer}.
    flavor: Mind the step. And the axe. And Sven.

  - name: Little Valhalla
    type: building
    count: 4
    defense: 5
    damage_reward: 2
    level: 2
    vp: 3
    expansion: true
    text: Replaces your Mead Hall. Once a turn, trade 1 {gold} for 2 {beer}.
    flavor: Now with a roof.

  - name: Hungry Kraken
    type: odins-path
    cost_gold: 3
    cost_beer: 4
    strength: 6
    vp: 2
    expansion: true
    text: After it attacks, feed it 1 {beer} or return it to the box.
    flavor: Eight arms, and not one for the washing-up.

  - name: Bottomless Barrel
    type: odins-path
    count: 2
    cost_gold: 3
    vp: 1
    requires: [Beer Container]
    expansion: true
    text: Gain 1 {beer} for each Beer Container that you own, up to 3.
    flavor: Many have gone looking for the bottom.

  - name: Gossiping Raven
    type: odins-path
    count: 2
    cost_gold: 2
    expansion: true
    text: Look at an opponent's hand, then draw a card.
    flavor: You did not hear it from him.

  - name: Three-Day Feast
    type: mission
    level: 2
    vp: 3
    requires: [Mead Hall]
    expansion: true
    text: Own a Mead Hall and spend 7 {beer} in one turn.
    flavor: It is not over until the benches float.

  - name: Feathers Everywhere
    type: mission
    level: 1
    vp: 2
    requires: [Flying Unit]
    expansion: true
    text: Damage 2 Buildings with Flying Units in one turn.
    flavor: The pillow trade has never been better.

  - name: Thor Was Out
    type: favor
    strength: 4
    vp: 1
    expansion: true
    text: Destroy every Wall on the Building that you attack.
    flavor: He will want it back by Thursday.

  - name: Valkyrie Airlift
    type: favor
    vp: 1
    expansion: true
    text: Up to 2 of your Units are Flying until the end of this turn.
    flavor: Keep your horns inside the vehicle.

  - name: Crown of the Party
    type: bonus
    vp: 6
    requires: [Mead Hall]
    expansion: true
    text: Goes to the player who owns the most Mead Halls.
    flavor: No one remembers the vote.

  - name: Fattest Hoard
    type: bonus
    vp: 6
    requires: [Gold Container]
    expansion: true
    text: Goes to the player with the most {gold} in store.
    flavor: You can take it with you, if the boat is big enough.
