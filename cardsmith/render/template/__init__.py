"""From a game's template and a deck's look to one card's HTML."""
