"""A scorekeeper for Red Dog, played with a real deck at a real table."""

__version__ = "1.5.0"
