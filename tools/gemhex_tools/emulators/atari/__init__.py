"""The parts of the Hatari driver."""
