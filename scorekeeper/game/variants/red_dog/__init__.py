"""Red Dog's own: cards, claims, scorings and odds."""
