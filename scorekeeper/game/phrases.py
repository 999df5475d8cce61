"""The scraps of English that verdicts and refusals are built from."""

from collections.abc import Iterable, Sized

LONGEST_QUOTE = 40


def listed(things: Iterable[object], last_link: str = "and") -> str:
    """Ann, Bob and Cy."""
    *most, last = [str(thing) for thing in things]
    return f"{', '.join(most)} {last_link} {last}" if most else last


def counted(number: int, noun: str) -> str:
    """1 round, 2 rounds."""
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def verb(subjects: Sized, one: str, several: str) -> str:
    """Ann has; Ann and Bob have."""
    return one if len(subjects) == 1 else several


def quoted(typed: str) -> str:
    """What somebody typed, cut short enough to repeat back to them."""
    return f'"{typed}"' if len(typed) <= LONGEST_QUOTE else f'"{typed[:LONGEST_QUOTE]}..."'
