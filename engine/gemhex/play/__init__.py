"""Working a game as a player does: by pen, mouse and keys."""
