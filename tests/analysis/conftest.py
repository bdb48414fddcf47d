import pytest

STREET = """\
game: whore-wars
name: Street
cards:
  - {name: Ada, type: ho, count: 3, cost: 1 Coke, attack: 1, defense: 2, sex_power: 1}
  - {name: Bea, type: ho, count: 3, cost: "2 Coke, 1 any", attack: 3, defense: 2, sex_power: 2}
  - {name: 2 Fast, type: action, count: 34, cost: 2}
  - {name: Snow, type: drug, count: 8, drug_type: Coke}
  - {name: Leaf, type: drug, count: 12, drug_type: Weed}
  - {name: John, type: token, count: 5}
"""


@pytest.fixture
def street(write):
    """Sixty cards, 20 of them Drugs."""
    return write("street.yaml", STREET)
