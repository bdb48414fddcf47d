"""GWAR vs. Time!: its cards, set formats, table set-up and scoring."""
