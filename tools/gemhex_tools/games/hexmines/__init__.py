"""Hexmines' own benchmark."""
