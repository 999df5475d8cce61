"""What can be entered. Each kind is a class, with its check and its effect side by side."""

from scorekeeper.game.entries import amendments, arrivals, bids, calls, moves, turns

__all__ = ["amendments", "arrivals", "bids", "calls", "moves", "turns"]  # for Entry.kinds
