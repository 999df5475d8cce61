"""What can be entered. Each kind is a class, with its check and its effect side by side."""

from scorekeeper.game.entries import amendments, bids, calls, moves, turns

__all__ = ["amendments", "bids", "calls", "moves", "turns"]  # so that Entry.kinds has them all
