"""Another game like the last."""

from scorekeeper.game.rules.choosing import agree
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.table.rounds import moved
from scorekeeper.game.table.state import State


def rematch_of(game: State) -> Setup:
    """Everyone at the table, under the rules in force, with the finish that they had agreed."""
    sheet = game.sheet
    seating = sheet.first_seating
    for _, row in sorted(
        sheet.rows.items()
    ):  # People came and went in rounds that don't count, too.
        seating = moved(seating, row.moves, ())
    last_dealer = game.rounds[-1].dealer if game.rounds else sheet.first_dealer
    seating = seating.dealing_in(seating.seated)
    seating = seating.dealt_by(last_dealer) if last_dealer in seating.chairs else seating
    rules = game.rules_as_agreed
    if rules.scoring is TOTALS:  # It has no finish or scoring to hand on.
        kept = {"playing": rules.playing, "lowest_wins": rules.lowest_wins}
        rules = agree(kept, len(seating.seated))
    return Setup(seating.seated, seating.next_dealer(), rules)
