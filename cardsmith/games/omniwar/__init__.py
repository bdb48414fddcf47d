"""Omniwar, by Cody Aaron Yates: players invent every card, and its Energy Cost keeps it fair."""
