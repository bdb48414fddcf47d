import json

import pytest


@pytest.fixture
def deck_of(write):
    """Write a GWAR file with these cards."""

    def save(*cards, **keys):
        return write("deck.json", json.dumps({"game": "gwar", **keys, "cards": list(cards)}))

    return save
