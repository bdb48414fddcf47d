version: 1
game: own-game.yaml
name: Plot Nineteen
cards:
  - {name: Hasty Radish, type: crop, count: 3, water: 1, season: Spring, yield: 1,
     text: "When this scores, draw a card.", flavor: Ready before you have found the trowel.}
  - {name: Climbing Peas, type: crop, count: 3, water: 2, season: Spring, yield: 2,
     text: Your Summer Crops cost **1 less** Water., flavor: Few ever reach the kitchen.}
  - {name: Honest Carrot, type: crop, count: 3, water: 2, season: Summer, yield: 3,
     text: Pests cannot take this., flavor: Keeps its head down.}
  - {name: Boastful Tomato, type: crop, count: 2, water: 3, season: Summer, yield: 4,
     text: Yields **1 more** if it is your only Crop., flavor: Insists that it is a fruit.}
  - {name: Patient Leek, type: crop, count: 3, water: 1, season: Autumn, yield: 2,
     text: Yields **2 more** if you planted it in spring.}
  - {name: Colossal Pumpkin, type: crop, water: 4, season: Autumn, yield: 9, prize: yes,
     text: "Pay 1 Water each turn, or discard this.", flavor: The shed was here first.}
  - {name: Watering Can, type: tool, count: 2, water: 2,
     text: You have **1 more** Water each turn., flavor: Most of it arrives.}
  - {name: Scarecrow, type: tool, water: 1,
     text: Discard this to stop a Pest., flavor: Better dressed than the gardener.}
  - {name: Midnight Snail, type: pest, count: 2, water: 1,
     text: Put this on any Crop. It yields **2 less**., flavor: Thrown over the fence on Monday. Back by Friday.}
  - {name: Next Door's Rabbit, type: pest, water: 3,
     text: Take any Crop that yields 4 or less., flavor: '"He never does this at home."'}
