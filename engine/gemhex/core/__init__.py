"""What all else is made of: cells, random numbers, codes, scores, ids and records."""
