"""Two-player Omniwar, played by bots."""
