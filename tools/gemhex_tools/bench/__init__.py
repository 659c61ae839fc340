"""Measures the shipped binaries against their budgets."""
