"""What the two Palm emulators have in common."""
