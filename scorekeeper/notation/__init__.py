"""Text to values and back: cards, names, entries, rules and dates."""
