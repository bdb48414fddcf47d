version: 1
game: omniwar
price_list: house-prices.yaml
cards:
  - {name: Plain Bear, type: soldier, health: 15, offense: 10, defense: 1, speed: 3, power_sources: [ice]}
