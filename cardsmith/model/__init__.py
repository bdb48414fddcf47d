"""What every other part shares: cards, decks, findings and the Game protocol."""
