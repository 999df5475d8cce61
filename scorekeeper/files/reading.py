"""What was made of a file, for its owner to check and correct."""

from dataclasses import dataclass, field
from enum import StrEnum


class Role(StrEnum):
    """What a column of a sheet holds."""

    PLAYER = "player"  # one player's points
    NAME = "name"  # these two, with a row for each turn
    POINTS = "points"
    GAME = "game"
    ROUND = "round"
    DATE = "date"
    DEALER = "dealer"
    TOTAL = "total"
    SKIP = "skip"


Amendment = tuple[str, ...]  # an option, word by word


@dataclass
class Reading:
    layout: str = ""  # only a sheet has one
    roles: dict[str, str] = field(default_factory=dict)  # by heading, less the players
    left_out: dict[str, list[str]] = field(default_factory=dict)  # lines, by the reason
    assumed: dict[str, Amendment] = field(default_factory=dict)
    encoding: str = ""  # if it was not Unicode, and nobody said what it was

    def assume(self, what: str, *otherwise: str) -> None:
        self.assumed[what] = otherwise

    def leave_out(self, what: object, why: str) -> None:
        self.left_out.setdefault(why, []).append(str(what))
