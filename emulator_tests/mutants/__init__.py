"""Plants faults one at a time, and checks that each is caught."""
