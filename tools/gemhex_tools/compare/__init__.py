"""Playing a binary and the oracle side by side."""
