"""What a line is read against, and what a way of scoring adds to the grammar."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.game.entries.arrivals import run_with_room_for
from scorekeeper.game.entries.calls import scoring_entry
from scorekeeper.game.entries.turns import Restated, correctable_players
from scorekeeper.game.refusals import Ambiguous, NotAllowed
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.rule_words import KnownGames, usual_rules

EntryReader = Callable[..., Entry]  # given a LineContext, and then the slots by name
Patterns = dict[str, EntryReader]


class Written(Enum):
    """Where a line comes from, which decides how much it may leave unsaid."""

    AT_THE_TABLE = auto()
    IN_A_FILE = auto()  # "playing Hearts" brings only which total wins.
    BY_AN_EXPORT = auto()  # Nothing is filled in.


class LineContext(NamedTuple):
    """What a line is read against: a game and, after "fix N", the round that it corrects."""

    game: Game
    fixing: int | None = None  # a round, for a correction
    known: KnownGames = usual_rules
    anyway: bool = False  # whether the line ended in that word
    written: Written = Written.AT_THE_TABLE
    card_run: tuple[int, ...] | None = None  # as an export spells it out after "join Flo"

    def run_with(self, newcomer: str) -> tuple[int, ...] | None:
        """Return the new run of cards if this player is dealt in, or None if it stays."""
        if self.card_run or self.written is Written.BY_AN_EXPORT:
            return self.card_run
        return run_with_room_for(newcomer, self.game)

    @property
    def names(self) -> Sequence[str]:
        return self.game.names

    @property
    def round(self) -> int:
        return self.game.current().number

    @property
    def due(self) -> list[str]:
        """The players who are still to play or, in a correction, who played that round.

        They are in the order of the sheet.
        """
        if self.fixing is None:
            return self.game.in_sheet_order(self.game.current().waiting)
        return self.game.in_sheet_order(correctable_players(self.game, self.fixing))

    @property
    def due_if_any(self) -> list[str]:
        """Those who are due, or nobody if the round can't take points.

        It does not refuse, since the line may turn out not to be about points.
        """
        try:
            return self.due
        except NotAllowed:
            return []

    def entry_for_round(self, points: Mapping[str, int]) -> Entry:
        """Return the entry that completes the round with these points, and 0 for everyone else."""
        if self.fixing is not None:
            return Restated.entry_for_round(self.game, self.fixing, points)
        return scoring_entry(self.game, points, whole_round=True)


class TwoReadings(Ambiguous):
    """A line that could be any of several others, each of which is offered."""

    def __init__(self, lines: list[str], reason: str = "That can be read in two ways.") -> None:
        super().__init__(reason)
        self.lines = lines

    @property
    def lead(self) -> str:
        return self.message


class PlayLines(NamedTuple):
    """How one language's lines of play are read and written. They also follow "fix N"."""

    plain: Callable[[str], Patterns]  # those that are plain in this line
    spoken: Patterns
    write_points: Callable[[Mapping[str, int]], str]
    after_a_name: str  # what a name alone lacks, with {} for the name


def nobody_patterns(read: EntryReader) -> Patterns:
    """Return the ways of saying that nobody scored, each with this reader."""
    ways = ("nobody", "no one", "no-one")
    return {f"{who}{scored}": read for who in ways for scored in ("", " scored")}
