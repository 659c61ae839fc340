"""From C to a checked 68000 program."""
