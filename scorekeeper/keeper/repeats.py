"""Holding back an entry that somebody else has just made: two people often both keep score.

Each phone is a *place*, and so is each open prompt. Commands and piped lines together are one.
"""

import time
from contextlib import suppress
from itertools import pairwise

from scorekeeper.game.entries.moves import Misdealt
from scorekeeper.game.objections import Objection, raise_any_objection
from scorekeeper.game.refusals import NotAllowed, Offer, Refusal
from scorekeeper.game.table.figures import Figure, figures_added, figures_from
from scorekeeper.game.table.log import Entry, RoundEntry
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.notation.lines import read_without_objection, write_entry
from scorekeeper.notation.rule_words import KnownGames
from scorekeeper.storage.gamefile import Stored

COMMANDS = "commands"
_RECENT = 30  # seconds


class Repeated(NotAllowed):
    """The line repeats what was entered in another place."""


def refuse_a_repeat(line: str, place: str, stored: Stored, known: KnownGames) -> None:
    """Refuse a line from this place if it only says again what other places have entered.

    What the line would be now is offered, in case it really is another. Taking that waives any
    objection to it too, so the refusal states those.
    """
    game = stored.game
    repeated = _figures_repeated(line, place, stored, known) or _last_repeated(
        line, place, stored, known
    )
    if not repeated:
        return
    reason = f'Not recorded: "{write_entry(repeated, game)}" has been entered somewhere else.'
    entry = _reading(line, game, known)
    if not entry:
        raise Repeated(reason)
    after, objection = game.after(entry), ""
    try:
        raise_any_objection(entry, game, after)
    except Objection as raised:
        objection = f" If so, it is in doubt too. {raised.reason}"
    from scorekeeper.report.effects import describe_effect  # Most entries never need it.

    refusal = Repeated(f"{reason} Is yours another?{objection}")
    again = write_entry(entry, game).removesuffix(" anyway")
    effect = f"It is another. {describe_effect(game, after)}"
    refusal.offers = [Offer(f"{again} anyway", effect)]
    raise refusal


def _figures_repeated(line: str, place: str, stored: Stored, known: KnownGames) -> Entry | None:
    """Return what the line would have been earlier, if others have written all its figures since.

    That holds for a short while or, for a whole round of figures, at any time.
    """
    game, times = stored.game, _times_of_entries_elsewhere(place, stored)
    if not times:
        return None
    moments = [replay(game.setup, game.in_force[: -len(times)])]
    for entry in game.in_force[-len(times) :]:
        moments.append(moments[-1].after(entry))

    first_round = len(game.rounds) - 2  # Points are added to the last round that has a figure.
    on_the_sheet, written_at = figures_from(first_round, game), dict[Figure, int]()
    for (before, after), at in reversed(list(zip(pairwise(moments), times, strict=True))):
        since = figures_from(first_round, after) - figures_from(first_round, before)
        written_at = dict.fromkeys(since & on_the_sheet, at) | written_at
        mine = _reading(line, before, known)
        if not (mine and mine.writes_figures):
            continue
        when = [
            max((at for theirs, at in written_at.items() if each.is_the_same_as(theirs)), default=0)
            for each in figures_added(first_round, before, before.after(mine))
        ]
        if when and all(when) and (_is_recent(max(when)) or mine.is_a_round_of_figures(before)):
            return mine
    return None


def _times_of_entries_elsewhere(place: str, stored: Stored) -> list[int]:
    """Return when each of the last entries in force was made, oldest first.

    They go back to this place's last figure, a misdeal or the start of the previous round.
    """
    game, times = stored.game, list[int]()
    previous = len(game.rounds) - 1
    revisions = {id(entry): revision for revision, entry in enumerate(game.log, 1)}
    for entry in reversed(game.in_force):
        made = stored.metadata.made.get(revisions[id(entry)])
        if made is None or (made.place == place and entry.writes_figures):
            break
        is_older = isinstance(entry, RoundEntry) and not entry.looks_back and entry.round < previous
        if is_older or isinstance(entry, Misdealt):
            break
        times.insert(0, made.at)
    return times


def _last_repeated(line: str, place: str, stored: Stored, known: KnownGames) -> Entry | None:
    """Return a last entry with no figure, such as "undo", if the line repeats it from elsewhere."""
    game, made = stored.game, stored.metadata.made.get(stored.game.revision)
    if made is None or made.place == place or not _is_recent(made.at):
        return None
    last = game.log[-1]
    if last.writes_figures or not last.can_be_doubled:
        return None
    return last if _reading(line, replay(game.setup, game.log[:-1]), known) == last else None


def _is_recent(at: int) -> bool:
    return time.time() - at <= _RECENT


def _reading(line: str, game: Game, known: KnownGames) -> Entry | None:
    with suppress(Refusal):
        return read_without_objection(line, game, known)
    return None
