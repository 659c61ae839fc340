"""A game on each machine: what pen, mouse and keys do, and the whole picture."""
