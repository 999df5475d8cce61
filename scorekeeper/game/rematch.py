"""Another game like the last."""

from scorekeeper.game.rules.choosing import agree
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.table.state import State


def rematch_of(game: State) -> Setup:
    """The same seats and rules, with everyone dealt in and the deal moving on."""
    last_dealer = game.rounds[-1].dealer if game.rounds else game.sheet.first_dealer
    seating = game.seating.dealing_in(game.seating.seated).dealt_by(last_dealer)
    rules = game.rules
    if rules.scoring is TOTALS:  # It has no finish or scoring to hand on.
        kept = {"playing": rules.playing, "lowest_wins": rules.lowest_wins}
        rules = agree(kept, len(seating.seated))
    return Setup(seating.seated, seating.next_dealer(), rules)
