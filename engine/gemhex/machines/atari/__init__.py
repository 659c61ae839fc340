"""The Atari ST."""
