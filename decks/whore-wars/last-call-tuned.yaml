# Last Call with its Weed cut, as docs/deck-building.md works it out.
version: 1
game: whore-wars
name: Last Call, tuned
include: [last-call.yaml]
cards:
  - {name: Cherry Delacroix, count: 3}
  - {name: Switchblade Sadie, count: 3}
  - {name: Switchboard Dot, count: 3}
  - {name: Southpaw Lou, count: 3}
  - {name: Flamingo Flo, count: 3}
  - {name: Madam Ledger, count: 3}
  - {name: Fedora Jones, count: 3}
  - {name: Sunday Knuckles, count: 3}
  - {name: Somebody's Pearls, count: 3}
  - {name: Lead-Lined Umbrella, count: 3}
  - {name: Vice Raid, count: 3}
  - {name: Little Black Book, count: 3}
  - {name: Hidden Camera, count: 3}
  - {name: Bathtub Gin, count: 3}
  - {name: Dry Martini, count: 3}
  - {name: House Champagne, count: 3}
  - {name: Nose Powder, count: 3}
  - {name: Snow in July, count: 3}
  - {name: Medicinal Brandy, type: drug, count: 3, drug_type: Booze, flavor: The doctor is in on it.}
  - {name: Pep Pill, type: drug, count: 3, drug_type: Coke, flavor: Take one for the road. Take the road too.}
  - {name: John the Alderman}
  - {name: John the Sailor}
  - {name: John the Judge}
  - {name: John the Banker}
  - {name: John the Salesman}
  - {name: Coke Bag, count: 2}
  - {name: Bottomed Out, count: 2}
