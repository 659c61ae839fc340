"""Tunes and effects."""
