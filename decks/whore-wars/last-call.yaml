# A standard Whore Wars deck. Booze fights, Coke draws cards and Weed stalls the other side.
# Every card is original, and every character is an adult.
version: 1
game: whore-wars
name: Last Call
format: standard
cards:
  # Hos: 21
  - name: Cherry Delacroix
    type: ho
    count: 3
    cost: 1 any
    attack: 1
    defense: 2
    sex_power: 1
    text: When Cherry dies, draw a card.
    flavor: Thirty-four, and still owed a tip.
  - name: Switchblade Sadie
    type: ho
    count: 3
    cost: 1 Booze, 1 any
    attack: 3
    defense: 2
    sex_power: 1
    text: Sadie gets +1 {attack} while she fights a damaged Ho.
    flavor: Called many things, each of them once.
  - name: Switchboard Dot
    type: ho
    count: 3
    cost: 1 Coke, 1 any
    attack: 1
    defense: 2
    sex_power: 2
    text: When you play Dot, look at the top three cards of your deck. Put them back in any order.
    flavor: Twenty years of listening in.
  - name: Velvet, Torch Singer
    type: ho
    count: 3
    cost: 1 Weed, 2 any
    attack: 2
    defense: 3
    sex_power: 2
    text: When you play Velvet, exhaust target Ho.
    flavor: Knows forty songs about her ex-husband.
  - name: Southpaw Lou
    type: ho
    count: 3
    cost: 2 Booze, 1 any
    attack: 3
    defense: 5
    sex_power: 1
    text: Lou may block for a Pimp even while he is exhausted.
    flavor: Ex-middleweight. Still goes the distance.
  - name: Flamingo Flo
    type: ho
    count: 2
    cost: 1 Coke, 2 any
    attack: 1
    defense: 3
    sex_power: 3
    text: Whenever Flo puts the last counter on a john, create a **Coke Bag**.
    flavor: Headlined in three states. Wanted in four.
  - name: The Merry Widow
    type: ho
    count: 2
    cost: 1 Booze, 1 Weed, 2 any
    attack: 4
    defense: 4
    sex_power: 2
    text: Whenever the Widow kills a character, she gets +1 {sex} for good.
    flavor: Five weddings, five funerals, one caterer.
  - name: Countess Masquerade
    type: ho
    count: 2
    cost: 1 Booze, 1 Coke, 1 Weed, 2 any
    attack: 4
    defense: 6
    sex_power: 4
    text: The Countess has already learned the streets when you play her.
    flavor: Half of them are named after her clients.

  # Pimps: 4
  - name: Madam Ledger
    type: pimp
    count: 2
    cost: 1 Coke, 2 any
    defense: 4
    text: |-
      {exhaust}, discard a card: draw a card.
      Sacrifice a **Coke Bag**: draw two.
    flavor: Keeps two sets of books and one grudge.
  - name: Fedora Jones
    type: pimp
    count: 2
    cost: 2 Booze, 2 any
    defense: 6
    text: |-
      Your Hos get +1 {attack}.
      {exhaust}: remove 2 damage from target Ho.
    flavor: The hat has its own lawyer.

  # Tools: 6
  - name: Sunday Knuckles
    type: tool
    count: 2
    cost: 1 any
    arm_cost: 1
    text: The armed Ho gets +2 {attack}.
    flavor: Goes with everything.
  - name: Somebody's Pearls
    type: tool
    count: 2
    cost: 1 Coke
    arm_cost: 2
    text: The armed Ho gets +2 {sex}. When that Ho dies, draw a card.
    flavor: A family heirloom. Never mind whose family.
  - name: Lead-Lined Umbrella
    type: tool
    count: 2
    cost: 2 any
    arm_cost: 1
    text: The armed Ho gets +1 {attack} and +2 {defense}.
    flavor: The forecast said trouble.

  # Actions: 8
  - name: Vice Raid
    type: action
    count: 2
    cost: 2 Booze, 3 any
    text: Deal 3 damage to each exhausted Ho. Each Ho that dies this way leaves a **Bottomed Out** token on its board.
    flavor: The captain knew the way without asking.
  - name: Little Black Book
    type: action
    count: 2
    cost: 1 Coke, 1 any
    text: Search your deck for a character, show it and put it in your hand. Then shuffle.
    flavor: City Hall, in alphabetical order.
  - name: One Slow Saxophone
    type: action
    count: 2
    cost: 1 Weed, 1 any
    text: Exhaust up to two target Hos. Put a **Stoned** token on one of them.
    flavor: The solo began on Tuesday.
  - name: Hidden Camera
    type: action
    count: 2
    cost: 1 Booze, 1 any
    text: Deal 3 damage to target character. If it is a Pimp, deal 5 instead.
    flavor: Prints are a dollar. The negative is a thousand.

  # Drugs: 21. Standard allows 3 copies of a Drug too, so each type comes under several names.
  - {name: Bathtub Gin, type: drug, count: 3, drug_type: Booze, flavor: Aged since breakfast.}
  - {name: Dry Martini, type: drug, count: 3, drug_type: Booze, flavor: The olive counts as dinner.}
  - {name: House Champagne, type: drug, count: 3, drug_type: Booze, flavor: From the French side of the river.}
  - {name: Nose Powder, type: drug, count: 3, drug_type: Coke, flavor: Nobody here has slept since March.}
  - {name: Snow in July, type: drug, count: 3, drug_type: Coke, flavor: The only weather that comes by limousine.}
  - {name: Jazz Cigarette, type: drug, count: 3, drug_type: Weed, flavor: It's the notes that you don't remember.}
  - {name: Window-Box Hemp, type: drug, count: 3, drug_type: Weed, flavor: The landlady thinks it's tomatoes.}

  # Tokens print, but are no deck cards. The rulebook gives them no values, so these have none.
  - {name: John the Alderman, type: token, text: Sex counters go here., flavor: Here on a fact-finding tour.}
  - {name: John the Sailor, type: token, text: Sex counters go here., flavor: "Six months' pay, six hours' leave."}
  - {name: John the Judge, type: token, text: Sex counters go here., flavor: He will see you all on Monday.}
  - {name: John the Banker, type: token, text: Sex counters go here., flavor: Asks for a receipt.}
  - {name: John the Salesman, type: token, text: Sex counters go here., flavor: Signs the register as Mr. Smyth.}
  - {name: Coke Bag, type: token, count: 2, text: Keep this on your board.}
  - name: Stoned
    type: token
    count: 2
    text: Put this on a Ho. These stack, and one is sacrificed each time that Ho wakes up.
  - {name: Bottomed Out, type: token, count: 2, text: This takes up one of your five places for Hos.}
