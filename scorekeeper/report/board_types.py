"""The shape of what the page draws. `page/types.js` says the same, and a test compares the two."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from scorekeeper.report.public_json import Data

# What is by player comes in pairs, since JavaScript reorders keys that look like numbers.


class AnswersSoFar(TypedDict):
    seat: str
    name: str
    bid: str
    took: str
    marked: str  # the key that is their bid


class AnswerKeys(TypedDict):
    step: str
    keys: list[list[str]]  # each as it is typed, and as it is shown
    impossible: list[str]
    round: list[AnswersSoFar]


class Due(TypedDict):
    round: int
    misdeals: int
    waiting: Sequence[str]
    step: NotRequired[str]


class Addition(TypedDict):
    round: int
    player: str
    points: int


class Board(TypedDict):
    heading: str
    headline: str
    terms: str
    entering: str
    asking: AnswerKeys | None
    next_seat: str | None
    hands_total: int | None
    other_sums: list[tuple[int, str]]
    can_play_on: bool
    remarks: list[str]
    claim: Data | None
    last_entry: str | None
    last_aside: str | None
    players: Sequence[str]
    seated: Sequence[str]
    playing: Sequence[str]
    people: Sequence[str]
    absences: list[tuple[str, str]]
    notes: list[tuple[str, str]]
    additions: list[Addition]
    added: list[tuple[str, str]]
    bars: list[tuple[str, float]]
    bars_to: int | None
    upcoming: list[Due]
    sheet: list[Data]
    legend: str
    race: list[tuple[str, list[int]]]
    best_turn: int | None
    verdicts: dict[str, dict[str, list[str]]]
    can_undo: bool
    can_redo: bool
    ended: bool
    named_winner: bool
    play_off: str | None
    result: str | None
    night: list[Data]
    champion: str | None


class StoredBoard(Board):
    """A board, with what only the data folder knows of its game."""

    title: str
    can_take_back: bool
    started_by: str | None
