"""One package a game: its card models, checks and extras."""
