"""The plain game, and games that users define in a file."""
