"""What the binaries get from Python: tables, bitmaps and the layout of their state."""
