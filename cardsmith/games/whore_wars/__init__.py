"""Whore Wars: Hos, Pimps, Tools and Actions, paid for with Drugs."""
