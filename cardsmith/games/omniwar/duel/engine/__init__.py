"""The rules of play, as a machine that stops whenever a player has a question to answer."""
