"""What the screens look like, and the bitmaps that the binaries draw them from."""
