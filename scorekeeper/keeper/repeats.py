"""Holding back an entry that somebody else has just made: two people often both keep score.

Each phone is a *place*, and so is each open prompt. Commands and piped lines together are one.
"""

import time
from contextlib import suppress

from scorekeeper.game.refusals import NotAllowed, Offer, Refusal
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.notation.lines import read_without_objection, write_entry
from scorekeeper.notation.rule_words import KnownGames
from scorekeeper.storage.gamefile import Stored

COMMANDS = "commands"
_RECENT = 30  # seconds


class Repeated(NotAllowed):
    """The line repeats the last entry, which came from another place."""


def refuse_a_repeat(line: str, entry: Entry, place: str, stored: Stored, known: KnownGames) -> None:
    """Refuse a line from this place if it would have made the last entry, which came from another.

    That holds for a short while or, for a whole round of figures, at any time. `entry` is what the
    line would be now, and is offered in case it really is another.
    """
    game, made = stored.game, stored.metadata.made.get(stored.game.revision)
    if made is None or made.place == place:
        return
    last, before = game.log[-1], replay(game.setup, game.log[:-1])
    if time.time() - made.at > _RECENT and not last.is_a_round_of_figures(before):
        return
    if _would_make(last, line, before, known):
        from scorekeeper.report.effects import describe_effect  # Most entries never need it.

        refusal = Repeated(
            f'Not recorded: "{write_entry(last, game)}" has just been entered somewhere else. '
            "Is yours another?"
        )
        again = write_entry(entry, game).removesuffix(" anyway")
        effect = describe_effect(game, game.after(entry))
        refusal.offers = [Offer(f"{again} anyway", f"It is another. {effect}")]
        raise refusal


def _would_make(entry: Entry, line: str, game: Game, known: KnownGames) -> bool:
    with suppress(Refusal):
        return entry.can_be_doubled and read_without_objection(line, game, known) == entry
    return False
