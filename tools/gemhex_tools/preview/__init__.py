"""Every screen, dialog, note and sound as one page, from the oracle alone."""
