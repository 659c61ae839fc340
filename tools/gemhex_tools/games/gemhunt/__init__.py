"""Gem Hunt's own command and benchmark."""
