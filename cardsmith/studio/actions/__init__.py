"""What the page can ask for. Each action takes the workshop and a checked request."""
