"""A player's files: their format, and keeping them safe."""
