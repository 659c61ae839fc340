"""Dialogs, notes, menus and keys: reading forms.txt, and laying it out."""
