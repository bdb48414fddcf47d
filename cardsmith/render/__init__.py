"""A card laid out once, as a vector page with bleed."""
