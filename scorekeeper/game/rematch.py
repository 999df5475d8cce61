"""The setup of a rematch."""

from scorekeeper.game.names import Person, members
from scorekeeper.game.rules.choosing import Options, complete_rules, require_seats, set_up
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.table.rounds import apply_moves, next_dealing_member, work_out_rounds
from scorekeeper.game.table.state import State


def rematch_of(game: State, options: Options | None = None) -> Setup:
    """Return the setup for another game with everyone now at the table, and the next dealer.

    It has the last game's rules, less any rounds that were added to play on, and then the changes
    in `options`. If those name a card game, none of the old rules is kept.
    """
    sheet = game.sheet
    seating = sheet.first_seating
    # People came and went in rounds that don't count, too.
    for _, row in sorted(sheet.rows.items()):
        seating = apply_moves(seating, row.moves, ())
    last = game.rounds[-1] if game.rounds else work_out_rounds(sheet).rounds[0]
    seating = seating.dealing_in(seating.seated)
    if last.dealer in seating.chairs:
        seating = seating.dealt_by(last.dealer)
    rules = game.rules_as_agreed
    if rules.scoring is TOTALS:  # It has no finish or scoring to hand on.
        kept = {"playing": rules.playing, "lowest_wins": rules.lowest_wins}
        rules = complete_rules(kept, len(seating.seated))
    options = options or Options()
    asked = options.rules if options.playing else options.applied_to(rules.for_another_game)
    require_seats(len(seating.seated), asked.get("playing"))
    dealer = seating.next_dealer()
    member = next_dealing_member(last, dealer, seating.chairs) % len(members(dealer))
    return set_up(seating.seated, Person(dealer, member), asked)
