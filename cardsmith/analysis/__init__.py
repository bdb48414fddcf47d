"""Deck building: statistics, odds, sample hands and drafts."""
