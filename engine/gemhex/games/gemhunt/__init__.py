"""Gem Hunt: the rules, and an exact solver."""
