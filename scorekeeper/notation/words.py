"""The table's words: a small, closed vocabulary. Whatever is outside it is refused."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from scorekeeper.game.names import name_key
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood

DASHES = ("-", "–", "—", "−")

# A plain word means what it says even if a player has it for a name. A spoken one gives way.
PLAIN_MATCH = ("hit", "match")
PLAIN_MISS = ("miss", "missed", "no match", "nomatch", *DASHES)
_MATCH = (*PLAIN_MATCH, "matched", "yes", "got it")
_MISS = (*PLAIN_MISS, "no hit", "no", "nope", "pass")
# After a +, these others may be initials.
MATCH = (*_MATCH, "y", "yep", "yup", "yeah")
MISS = (*_MISS, "n", "nah", "nothing")
MATCH_AFTER_A_NAME = ("scored", "scores")

BEATS = ("beats", "over", "on")  # after the card shown
BEATEN_BY = ("beaten by", "/")  # after the target

AND = ("and", "&", "+")
NONE = ("nobody", "none", "no one", "no-one", "0")
ALL = ("all", "everyone", "everybody")
BUT = ("but", "except")
NEVER_A_START = ("and", "all")  # of a name: Andy and Allie need another letter

ASKING = ("who", "whose", "what", "how", "is", "does", "can")

NEVER_INITIALS = ("me", "us", "we", "you", "him", "her", "both", *ALL, *AND, *_MISS, *_MATCH)

NUMBERS = {
    word: number
    for number, word in enumerate(
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "  # noqa: SIM905
        "sixteen seventeen eighteen nineteen twenty".split(),
        1,
    )
} | {"thirty": 30, "forty": 40, "fifty": 50}

_MINUS = str.maketrans(dict.fromkeys([*DASHES, "‐", "‑", "‒"], "-"))


class Unrecognised(NotUnderstood):
    """Nothing like what was looked for, so another way of reading the line may explain more."""


def plain_digits(text: str) -> str:
    """Return the text with ordinary digits and minus signs in place of look-alikes."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_MINUS)


def read_count(word: str) -> int | None:
    """Return the number in a word such as "12", "1,000" or "twelve", or None."""
    word = plain_digits(word).lower()
    if re.fullmatch(r"\d{1,9}|\d{1,3}(?:,\d{3}){1,2}", word):
        return int(word.replace(",", ""))
    return NUMBERS.get(word)


def read_round(text: str) -> int:
    """Return the number in text such as "3" or "round 3", or refuse it."""
    number = read_count(text.lower().removeprefix("round "))
    if number is None:
        raise NotUnderstood(f"{quoted(text)} is no round. Give its number.")
    return number


def one_slip_from(typed: str, known: Iterable[str]) -> Iterator[str]:
    """Yield the known words that start like `typed` and are one typing slip away from it."""
    from rapidfuzz.distance import OSA  # It is slow to load, and only a slip needs it.

    for word in known:
        alike = typed[:1].lower() == word[:1].lower() and max(len(typed), len(word)) > 2
        if alike and OSA.distance(typed.lower(), word.lower(), score_cutoff=1) == 1:
            yield word


def only_near_miss(typed: str, known: Iterable[str]) -> str | None:
    """Return the known word that is one typing slip from `typed`, if there is exactly one."""
    near = list(one_slip_from(typed, known))
    return near[0] if len(near) == 1 else None


def are_one_name(one: str, other: str) -> bool:
    """Return whether two different names could be spellings of one, like Steven and Stephen.

    Short names must start alike and differ by one letter. Longer ones may differ by two.
    """
    from rapidfuzz.distance import OSA

    one, other = name_key(one), name_key(other)
    longest = max(len(one), len(other))
    if one[:1] != other[:1]:
        return longest > 4 and OSA.distance(one, other) == 1
    return longest > 2 and OSA.distance(one, other) <= (2 if longest > 6 else 1)
