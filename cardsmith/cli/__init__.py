"""Thin commands and terminal output."""
