"""Displays, boards, tiles and fonts, and drawing with them."""
