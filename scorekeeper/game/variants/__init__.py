"""The ways of scoring. Each has one home here, and the rest of the program asks it."""
