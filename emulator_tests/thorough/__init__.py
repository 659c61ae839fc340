"""The slow checks of `make test-full`."""
