"""Describing and unpacking Palm, Atari and Gemhex files."""
