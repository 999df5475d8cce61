"""What the players of the usual games say for points, such as "his heels"."""

from enum import Enum, auto
from typing import NamedTuple


class Counts(Enum):
    """How a saying's points go onto the sheet."""

    PART = auto()  # They add to the player's other points.
    WHOLE = auto()  # They are all that the player gets.
    ON_TOP = auto()  # They go on top of what the loser was left with, which must be given too.
    FOR_THE_OTHERS = auto()  # The player gets nothing, and each of the others gets them.


class Saying(NamedTuple):
    """Something that players say for points. It is only ever offered, and never recorded."""

    pattern: str  # a regular expression, over lower-case words with numbers as digits
    points: int | None  # None takes the number in the pattern's last group
    counts: Counts = Counts.PART


def _saying(words: str, points: int, counts: Counts = Counts.PART) -> Saying:
    """Return a saying that may be said with its points, as in "2 for his heels" or "heels 2"."""
    named = rf"(?:(?:an?|the|his|her) )?(?:{words})"
    return Saying(rf"(?:{points} (?:for )?)?{named}(?: (?:for |is )?{points})?", points, counts)


_COMBINATION = (
    r"(?:(?:an?|the) )?(?:double |triple )?(?:pairs?(?: royal)?|runs?(?: of \d)?|flush|15s?|31)"
)
_ON_THE_WAY = rf"{_COMBINATION}|\d+|and|,|is|makes|for|his|nobs?"
_GIN = r"(?:went |goes |gone )?gin(?:ned|s)?|undercuts?"

SAYINGS = {
    "Hearts": [
        _saying(
            r"(?:shot|shoots|shooting) the moon|moon(?:ed|s|shot| shot)?|shot it",
            26,
            Counts.FOR_THE_OTHERS,
        ),
        _saying(r"queen(?: of spades)?|black (?:lady|maria)|qs", 13),
        _saying(r"all (?:of )?(?:the |13 )?hearts", 13),
        Saying(r"(\d+) hearts?", None),
        Saying(r"a heart", 1),
        Saying(r"all (?:the )?(?:26|points)", 26),
        Saying(r"no (?:hearts|queen|tricks)", 0),
    ],
    "Gin Rummy": [
        Saying(rf"(?:25 for (?:the )?)?(?:{_GIN})(?: bonus(?: of)?(?: 25)?)?", 25, Counts.ON_TOP),
    ],
    "Cribbage": [
        # "15 2, 15 4 and a pair is 6" is counted aloud, so its last number is the total.
        Saying(
            rf"{_COMBINATION}(?: (?:{_ON_THE_WAY}))* (?:is|makes|thats) (\d+)",
            None,
        ),
        Saying(r"15 (?:\d+ (?:, )?15 )*([2468]|1[0246])", None),
        Saying(rf"{_COMBINATION} for (\d+)", None),
        Saying(rf"(\d+) for {_COMBINATION}", None),
        Saying(r"(?:an? )?run of (\d)", None),
        Saying(r"(\d+) in (?:the |her |his |their )?(?:crib|box)", None),
        _saying(r"(?<!'s )(?<!your )(?<!to )go|last card|nobs?|knobs?", 1),
        _saying(r"heels|nibs", 2),
    ],
    "Euchre": [
        _saying(r"euchre[ds] (?:them|him|her|us)", 2, Counts.WHOLE),
        _saying(r"(?:(?:got|were|was) )?euchred|(?:got|were|was) set", 2, Counts.FOR_THE_OTHERS),
        _saying(r"(?:went |goes )?alone|loner|lone hand", 4, Counts.WHOLE),
        _saying(r"march(?:ed|es)?", 2, Counts.WHOLE),
    ],
}
