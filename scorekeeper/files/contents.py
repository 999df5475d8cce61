"""What a file is read with, and what is found in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, time
from typing import Any, NamedTuple

from scorekeeper.files.reading import Reading, Role
from scorekeeper.game.names import Players
from scorekeeper.game.rules.choosing import Options, complete_rules
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.dates import Order
from scorekeeper.notation.players import read_name
from scorekeeper.notation.rule_words import KnownGames, usual_rules

Progress = Callable[[Sequence[Any], str], Iterable[Any]]  # given the items, and what is being done


def silently(items: Sequence[Any], _: str) -> Iterable[Any]:
    return items


class Asked(NamedTuple):
    """What the user has said about a file. Rules here replace those in it."""

    options: Options = Options()
    day: date | None = None  # for games that have none
    order: Order | None = None
    encoding: str | None = None
    running_totals: bool | None = None
    totals: bool = False
    columns: Mapping[str, Role] = {}  # by heading, or by number
    last_row_is_totals: bool | None = None
    worksheets: Sequence[str] = ()
    progress: Progress = silently
    known: KnownGames = usual_rules


class Found(NamedTuple):
    game: Game
    day: date | None
    loosely_dated: bool = False  # by a title or by the file's name
    points_only: bool = False
    identity: str | None = None  # of a stored game, or of its export
    began: time | None = None
    source: str | None = None  # only from a stored game


class Contents(NamedTuple):
    games: list[Found]
    reading: Reading


def setup_from_a_file(players: Players, options: Options) -> Setup:
    """The last seat dealt, unless we hear otherwise."""
    dealer = players[-1] if options.dealer is None else read_name(options.dealer, players)
    return Setup(players, dealer, complete_rules(options.rules, len(players)))
