version: 1
name: house-1
based_on: standard-1
figures:
  soldier: {health: 0.5}
