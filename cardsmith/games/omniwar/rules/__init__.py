"""What `check` holds an Omniwar deck to."""
