"""Palm OS."""
