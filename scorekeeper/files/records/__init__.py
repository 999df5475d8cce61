"""The game record: a few header lines and then entries, as one would type in a notes app."""
