"""Nothing is offered until it has been tried on the game."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice

from scorekeeper.game.entries.amendments import RulesChanged
from scorekeeper.game.entries.turns import Played, Restated, Scored
from scorekeeper.game.reddog.variant import HIT
from scorekeeper.game.refusals import Offer, Refusal
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.lines import read_entry, write_entry
from scorekeeper.notation.points import write_points
from scorekeeper.report.effects import effect

MOST_OFFERS = 3


def accepted(lines: Iterable[str], game: Game, others: Mapping[str, str] = {}) -> list[Offer]:
    return list(islice(_tried(lines, game, others), MOST_OFFERS))


def _tried(lines: Iterable[str], game: Game, others: Mapping[str, str]) -> Iterator[Offer]:
    entries = []
    for line in dict.fromkeys(lines):
        if line in others:
            yield Offer(line, others[line])
            continue
        with suppress(Refusal):
            entry = read_entry(line, game)
            after = game.after(entry)
            if not (entry in entries or (entry.corrects and after.is_unchanged_from(game))):
                entries.append(entry)
                yield Offer(line, effect(game, after))


def rounds_to_stop_after(game: Game, more: int) -> int:
    """A round that has begun is finished first."""
    return len(game.rounds) + more - (not game.counted(len(game.rounds)))


def second_readings(entry: Entry, game: Game) -> list[Offer]:
    """What else people often mean by an entry that is accepted."""
    lines = []
    match entry:
        case Scored(_, points) if game.rules.refereed and len(points) > 1 == sum(points.values()):
            scorer = max(points, key=points.__getitem__)
            lines = [
                write_entry(Played(entry.round, scorer, HIT, scorer != game.next_player), game)
            ]
        case Restated(number, points) if game.rules.refereed:
            kept = {
                name: points.get(name) or won for name, won in game.points_in_round(number).items()
            }
            lines = [f"fix {number} {write_points(kept, game)}"] * (kept != points)
        case RulesChanged(_, more) if more and not game.over:
            in_all = rounds_to_stop_after(game, more)
            lines = [f"rules {in_all} rounds"] * (in_all != game.after(entry).rules.rounds)
    return accepted(lines, game)


def in_its_place(before: Game, after: Game) -> list[Offer]:
    """The second readings of what has just been entered."""
    if after.revision != before.revision + 1:
        return []
    offers = second_readings(after.log[-1], before)
    return [each._replace(line=f"undo; {each.line}") for each in offers]
