"""The rules of Red Dog. No files, clock, randomness or printing."""
