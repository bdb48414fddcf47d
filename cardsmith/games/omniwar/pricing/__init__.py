"""Energy Costs, line by line, from a price list."""
