"""Small helpers for building English sentences."""

from collections.abc import Iterable, Sized

LONGEST_QUOTE = 40


def listed(things: Iterable[object], last_link: str = "and") -> str:
    """Return the things as a list in words: "Ann, Bob and Cy"."""
    *most, last = [str(thing) for thing in things]
    return f"{', '.join(most)} {last_link} {last}" if most else last


def counted(number: int, noun: str) -> str:
    """Return a number with its noun in the right form: "1 round", "2 rounds"."""
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def verb(subjects: Sized, one: str, several: str) -> str:
    """Return the verb that agrees with the subjects: "Ann has", "Ann and Bob have"."""
    return one if len(subjects) == 1 else several


def quoted(typed: str) -> str:
    """Return what somebody typed in quotation marks, cut short if it is long."""
    return f'"{typed}"' if len(typed) <= LONGEST_QUOTE else f'"{typed[:LONGEST_QUOTE]}..."'
