"""Which cards of a deck win more or less than their price says."""
