"""Decklists: text and XML."""
