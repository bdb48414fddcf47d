"""Hold a reading against its own words, and own up to each that the parts do not keep."""
