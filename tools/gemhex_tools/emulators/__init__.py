"""Drivers that give every emulator the same small interface."""
