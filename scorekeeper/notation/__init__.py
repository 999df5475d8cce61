"""Text to values and back: cards, names, entries, game records and CSV sheets."""
