"""Decklists: text, .dec and Cockatrice."""
