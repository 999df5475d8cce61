"""What is asked of a file's reader, and what it finds: the games, and how it read them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, time
from enum import StrEnum
from typing import Any, NamedTuple

from scorekeeper.files.doubts import BLANK, Alternative, Doubt, InDoubt, Option
from scorekeeper.game.names import Person, Players
from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.game.rules.choosing import Options, set_up
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.dates import Order
from scorekeeper.notation.players import read_person
from scorekeeper.notation.rule_words import KnownGames, usual_rules, with_deck_and_moon
from scorekeeper.storage.format import AsImported

Progress = Callable[[Sequence[Any], str], Iterable[Any]]  # given the items, and what is being done


def silently(items: Sequence[Any], _: str) -> Iterable[Any]:
    return items


class Role(StrEnum):
    """What a column of a spreadsheet holds."""

    PLAYER = "player"  # one player's points
    NAME = "name"  # these two, with a row for each turn
    POINTS = "points"
    GAME = "game"
    ROUND = "round"
    DATE = "date"
    DEALER = "dealer"
    TOTAL = "total"
    WINNER = "winner"
    SKIP = "skip"


@dataclass
class FileNotes:
    """How a file was read, for its owner to check and correct."""

    file_name: str = ""
    layout: str = ""  # only a spreadsheet has one
    roles: dict[str, str] = field(default_factory=dict)  # by heading, less the players
    left_out: dict[str, list[str]] = field(default_factory=dict)  # lines, by the reason
    assumed: dict[str, Option] = field(default_factory=dict)
    doubts: dict[str, Doubt] = field(default_factory=dict)  # by their questions
    place: str = ""  # the worksheet that is being read
    way_out: str = ""  # how to leave that worksheet out
    only_playing: str | None = None  # the card game that was picked, if others were left out
    encoding: str = ""  # if it was not Unicode, and nobody said what it was

    def assume(self, what: str, *otherwise: str) -> None:
        """Note something that was assumed, with the option that would say otherwise."""
        self.assumed[what] = otherwise

    def doubt(self, cause: str, question: str, *answers: Alternative, assumed: str = "") -> None:
        """Note a doubt, unless the same question has come up already."""
        if question not in self.doubts or (self.doubts[question].assumed and not assumed):
            cause = f"{self.place}: {cause}" if self.place else cause
            self.doubts[question] = Doubt(
                f"{cause} {self.way_out}".strip(), question, answers, assumed
            )

    @property
    def is_in_doubt(self) -> bool:
        return any(not each.assumed for each in self.doubts.values())

    @contextmanager
    def settled(self) -> Iterator[None]:
        """Raise any doubts at the end of the `with` block.

        They take the place of a refusal inside it, which may have come of reading on regardless.
        """
        try:
            yield
        except Refusal:
            if not self.is_in_doubt:
                raise
        if self.is_in_doubt:
            raise InDoubt([each for each in self.doubts.values() if not each.assumed])

    def leave_out(self, what: object, why: str) -> None:
        self.left_out.setdefault(why, []).append(str(what))


class ReadOptions(NamedTuple):
    """What the user has said about a file. Rules here replace those in it."""

    options: Options = Options()
    says_who_wins: bool = False  # whether the options do, in so many words
    day: date | None = None  # for games that have none
    order: Order | None = None
    encoding: str | None = None
    running_totals: bool | None = None
    totals: bool | None = None
    about: Sequence[tuple[str, str]] = ()  # a label, and an option or rules for its games alone
    columns: Mapping[str, Role] = {}  # by heading, or by number
    last_row_is_totals: bool | None = None
    worksheets: Sequence[str] = ()
    progress: Progress = silently
    known: KnownGames = usual_rules
    ever_played: KnownGames = usual_rules  # which also knows the games that were only imported


class Found(NamedTuple):
    """A game that was found in a file."""

    game: Game
    day: date | None
    identity: str | None = None  # of a stored game, or of its export
    began: time | None = None
    source: str | None = None  # these two are only from a stored game
    as_imported: AsImported | None = None
    is_current: bool = False  # on the phone that saved it
    names_here: Mapping[str, str] = {}  # of its players who have been renamed

    @property
    def as_named_here(self) -> Game:
        return self.game.renamed(self.names_here) if self.names_here else self.game


class NotInTheFile(NotUnderstood):
    """An option is about a column or some games, by a `name` that the file does not have."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(reason)
        self.name = name


class Contents(NamedTuple):
    games: list[Found]
    notes: FileNotes


def won_as_before(options: Options, ever_played: KnownGames) -> Options:
    """Return the options with "lowest wins", if their card game is known to be won that way."""
    if options.playing == BLANK:
        raise NotUnderstood(f"Put the card game's own name in place of {BLANK}.")
    rules = ever_played(options.playing) if options.playing else None
    if rules and rules.get("lowest_wins") and "lowest_wins" not in options.rules:
        return options | Options.of(lowest_wins=True)
    return options


def setup_from_a_file(players: Players, options: Options) -> Setup:
    """Return the setup for a game that was read from a file.

    The last player is the first dealer unless `options` names another.
    """
    dealer = Person(players[-1]) if options.dealer is None else read_person(options.dealer, players)
    return set_up(players, dealer, with_deck_and_moon(options).rules)
