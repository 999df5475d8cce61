"""Catching a turn that is entered twice: on a phone, and a moment later at the prompt."""

from typing import NamedTuple

from scorekeeper.game.entries.turns import Played
from scorekeeper.game.refusals import NotAllowed, Offer, Refusal
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.lines import read_entry, write_entry
from scorekeeper.report.effects import describe_effect

_TOO_SOON = 5  # seconds


class Elsewhere(NamedTuple):
    """A change that was made on a phone, or in another window."""

    before: Game
    seen_at: float  # by time.monotonic


def refuse_an_echo(line: str, began: float, change: Elsewhere, game: Game) -> None:
    """Refuse a line that may repeat what somebody has just entered on another device.

    A line is refused if its typing `began` within seconds of that `change`, and it would make the
    same entry again. So is one such as "hit", with no name, since that would now go to the next
    player. The refusal offers the line again, in case it really is another turn.
    """
    if began - change.seen_at > _TOO_SOON:
        return
    try:
        then, now = read_entry(line, change.before), read_entry(line, game)
    except Refusal:
        return
    if change.before.meaning(then) == game.meaning(now):
        return
    changes_hands = (
        isinstance(then, Played) and isinstance(now, Played) and then.player != now.player
    )
    is_nameless = changes_hands or not any(map(str.isalpha, line))
    if is_nameless or then in game.log[change.before.revision :]:
        theirs = write_entry(game.log[-1], game)
        refusal = NotAllowed(
            f'Not recorded: "{theirs}" has only just come from elsewhere. Is yours another?'
        )
        refusal.offers = [Offer(write_entry(now, game), describe_effect(game, game.after(now)))]
        raise refusal
