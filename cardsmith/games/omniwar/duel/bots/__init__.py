"""The players. Each sees only what a person at the table would."""
