"""The pure core. No files, clock, randomness or printing."""
