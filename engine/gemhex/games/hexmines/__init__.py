"""Hexmines: the rules, the dealer and the reasoning behind hints."""
