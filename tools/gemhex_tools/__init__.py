"""The build pipeline, emulator drivers and command line. None of it is a public API."""
