"""What every way of scoring answers, with the plain answers.

A *variant* is a frozen dataclass. Its fields are the rules that it needs: its own house rules,
which it declares, and any of the table's, which it only names. The table gives it one round at a
time, as a `RoundInputs`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from scorekeeper.game.names import Person, Players
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rule_kinds import Number, Values
from scorekeeper.game.scoring import MOST_POINTS, MOST_SCORE, POINTS, Scoring, Turn

BySeat = Mapping[str, int]

MOST_CARDS = 60

CARDS_EACH = Number(
    label="Cards each",
    said="{} cards",
    means="{} cards each",
    most=MOST_CARDS,
    plain=False,
    implies={"card_run": None, "usual_cards": False},
)


class Language(StrEnum):
    """The words in which a game's play is typed."""

    CARDS = "cards"
    FIGURES = "figures"
    BIDS = "bids"


class Pad(StrEnum):
    """The keys that a game's play calls for."""

    CARDS = "cards"  # a turn at a time, which is checked
    ROUND = "round"  # a figure for everyone in each round
    ONE_SCORER = "scorer"  # a name and a figure are the whole round
    AS_YOU_GO = "pegs"  # figures add up until the round is closed
    CHOICES = "choices"  # one person at a time, from the numbers that are possible


class Step(StrEnum):
    """A part of a round in which each gives a number from which the points are worked out."""

    BIDS = "bids"
    TRICKS = "tricks"


class Answer(NamedTuple):
    """A bid, or a count of tricks."""

    figure: int
    blind: bool = False  # a nil that was bid unseen


Answers = Mapping[Person, Answer]  # by a whole seat, or by one member of it
ByStep = Mapping[Step, Answers]  # with no step that has none


def with_answers(earlier: ByStep, step: Step, later: Answers) -> ByStep:
    """Return what was given `earlier`, with more answers in one step.

    A side's answer takes the place of its members', and theirs of the side's.
    """
    if not later:
        return earlier
    by_side = {person.seat: person.member is None for person in later}
    kept = {
        person: answer
        for person, answer in earlier.get(step, {}).items()
        if by_side.get(person.seat) in (None, person.member is None)
    }
    return {**earlier, step: {**kept, **later}}


class RoundInputs(NamedTuple):
    """One round as the table has given it, before it is scored."""

    number: int
    dealer: Person
    chairs: Players  # in the order of the sheet
    dealt_in: Players  # in the order of play
    turns: Mapping[str, Turn]
    by_step: ByStep = {}  # noqa: RUF012

    def answers(self, step: Step) -> Answers:
        return self.by_step.get(step, {})

    @property
    def bids(self) -> Answers:
        return self.answers(Step.BIDS)

    @property
    def tricks(self) -> Answers:
        return self.answers(Step.TRICKS)

    def answering(self, step: Step, answers: Answers) -> "RoundInputs":
        """Return the round as it would be with these answers too."""
        return self._replace(by_step=with_answers(self.by_step, step, answers))

    def in_sheet_order(self, seats: Players) -> Players:
        return tuple(seat for seat in self.chairs if seat in seats)


class Scores(NamedTuple):
    """What a round comes to."""

    turns: Mapping[str, Turn]  # A seat that has none is still waiting.
    points: BySeat
    carried: BySeat  # into the next round, such as bags


class Settlement(NamedTuple):
    """What is settled at the finish. It never changes totals, places or who won."""

    bonuses: Mapping[str, BySeat]  # for each seat, by what they are for
    skunks: BySeat  # 1, or 2 for a double skunk

    def bonus(self, seat: str) -> int:
        return sum(self.bonuses.get(seat, {}).values())


NOTHING_SETTLED = Settlement({}, {})


class Asking(NamedTuple):
    """What the table is asked for next. The prompt and the page draw this."""

    names: Players  # from whom, in the order in which figures with no names go to them
    label: str  # for the prompt
    step: Step | None = None
    cards: int | None = None  # dealt to each, where that changes
    forbidden_bid: int | None = None
    notes: tuple[str, ...] = ()  # to keep in view meanwhile
    seat: str | None = None  # that the table is waiting for, where it goes one at a time
    headline: str = ""  # which says so: "Ann to play"


@dataclass(frozen=True)
class Variant:
    """A way of scoring. Left as it is, everybody has a figure in each round."""

    name: ClassVar[str] = ""  # the words that choose it, if it is one of the ways of scoring
    description: ClassVar[str] = ""  # of that choice, in a form
    language: ClassVar[Language] = Language.FIGURES
    pad: ClassVar[Pad] = Pad.ROUND
    refereed: ClassVar[bool] = False  # whether its play is checked, so that only turns score
    works_out_points: ClassVar[bool] = False  # so that what the table gives is not the points
    seats: ClassVar[int] = 12
    seats_in_a_file: ClassVar[int] = 60  # as for a whist drive
    highest_finish: ClassVar[int] = MOST_SCORE
    help: ClassVar[Mapping[str, str]] = {}  # what can be typed, and what it does
    in_brief: ClassVar[Mapping[str, str]] = {}  # its rules, by subject
    penalty_for: ClassVar[str] = ""  # what any penalties are for
    scoring: Scoring = POINTS
    to: int | None = None
    lowest_wins: bool = False

    @classmethod
    def of(cls, rules: Values) -> "Variant":
        """Return the variant for a game with these rules."""
        return cls(**{each.name: rules[each.name] for each in fields(cls)})

    @classmethod
    def usual_for(cls, asked: Values, people: int) -> dict[str, Any]:
        """Return the rules that depend on how many play, or refuse any that don't suit them."""
        return {}

    def seats_for(self, players: Players) -> Players:
        """Return the seats that these players or teams take, or refuse them."""
        return players

    # Scoring

    def score(self, inputs: RoundInputs, carried: BySeat) -> Scores:
        """Return what a round scores, given what the round before it `carried` on."""
        points = {seat: self.scoring.points(turn) for seat, turn in inputs.turns.items()}
        return Scores(inputs.turns, points, carried)

    def contenders(self, reached: Players, leaders: Players) -> Players:
        """Return who is in line to win, once somebody has reached the agreed score."""
        return leaders

    def settle(self, winners: Players, totals: BySeat, rounds: Sequence[BySeat]) -> Settlement:
        """Return what is settled once the agreed score is reached.

        `totals` are of those still at the table, and `rounds` has each round's points.
        """
        return NOTHING_SETTLED

    @property
    def has_claims(self) -> bool:
        """Whether a turn is a match or a miss, perhaps with its cards, as in Red Dog."""
        return self.language is Language.CARDS

    @property
    def is_a_race(self) -> bool:
        """Whether reaching the agreed score is what wins, and not just what stops the game."""
        return False

    @property
    def has_one_scorer(self) -> bool:
        """Whether a line that gives anybody points is the whole round, and the rest get 0."""
        return False

    @property
    def adds_calls(self) -> bool:
        """Whether figures add up as they are called, until the round is closed."""
        return False

    # What is possible

    def check_turn(self, turn: Turn) -> None:
        """Refuse a turn whose points can't be recorded."""
        if abs(turn.figure) > MOST_POINTS:
            raise NotUnderstood(f"Give a round's points from -{MOST_POINTS:,} to {MOST_POINTS:,}.")

    def why_no_room(self, seated: Players, newcomer: str) -> str:
        """Return why one more can't be dealt in, or "" if they can."""
        return ""

    @property
    def round_total(self) -> int | None:
        """What each round's points add up to, or None if they may be anything."""
        return None

    def other_sums(self, players: int) -> dict[int, str]:
        """Return what else a round can add up to than its total, each with the reason."""
        return {}

    def why_impossible(self, inputs: RoundInputs) -> str:
        """Return why a complete round can't have gone this way, or "" if it can."""
        return ""

    # What to say

    def asking(self, inputs: RoundInputs, waiting: Players) -> Asking:
        """Return what is wanted next in a round, in which those `waiting` have no turn yet."""
        names = waiting if inputs.turns else inputs.in_sheet_order(waiting)
        return Asking(names, ", ".join(names))

    def examples(self, inputs: RoundInputs, waiting: Players) -> dict[str, str]:
        """Return lines that would be accepted now, each with its purpose, commonest first."""
        return {}

    def describe_turn(self, turn: Turn) -> str:
        """Return what a turn's points came from, or "" if they were simply given."""
        return ""

    def describe_points(self, points: BySeat, chairs: Players) -> str:
        """Return who got what in a round, such as "Ann 13, Bob 0"."""
        return ", ".join(f"{seat} {points[seat]}" for seat in chairs if seat in points)

    def penalty_in(self, turn: Turn) -> int:
        """Return what a turn lost for something that earlier rounds built up, such as bags."""
        return 0

    def standing_of(self, seat: str, inputs: RoundInputs) -> str:
        """Return what a seat has said so far in a round, such as "bid 3", or ""."""
        return ""

    def in_short(self, seat: str, by_step: ByStep) -> str:
        """Return a seat's answers for a cell of the sheet, such as "3/4", or ""."""
        return ""

    def describe_carried(self, carried: int) -> str:
        """Return what a seat carries into the next round, such as "2 bags", or ""."""
        return ""

    def advice(self, seats: Players) -> list[str]:
        """Return what a table with these seats should know before it plays."""
        return []

    def reminders(self, inputs: RoundInputs) -> list[str]:
        """Return what the table must do just now."""
        return []
