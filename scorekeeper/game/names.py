"""What may be a player's name, and when two spellings are the same player."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import NotUnderstood

LONGEST_NAME = 40
NOBODY = ("nobody", "0")
TEAM_SIGN = " & "

Players = tuple[str, ...]

# Joiners and variation selectors shape some scripts and emoji, but have no look of their own.
SHAPERS = "\u200c\u200d\ufe0e\ufe0f"
_FOLDED = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'") | dict.fromkeys(SHAPERS, ""))


@lru_cache(maxsize=4096)  # The same few names are looked up for every line and every game.
def name_key(name: str) -> str:
    """Return the form in which names are compared: no case, spacing or apostrophe shape."""
    plain = unicodedata.normalize("NFKC", name.translate(_FOLDED))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def find_name(name: str, players: Iterable[str]) -> str | None:
    """Return the one of `players` whose whole name is `name`, however it is spelled, or None."""
    wanted = name_key(name)
    return next((player for player in players if name_key(player) == wanted), None)


def members(seat: str) -> list[str]:
    """Return the people in a seat, which is one player such as "Ann" or one team such as "Ann &
    Cy".

    An old release may have stored the seat's name in quotation marks.
    """
    return unquoted(seat).split(TEAM_SIGN)


class Person(NamedTuple):
    """A seat, and which of its members is meant, counting from 0. None is the whole seat."""

    seat: str
    member: int | None = None

    @property
    def name(self) -> str:
        """The team member's name or, if no member is meant, the name of the whole seat.

        A member number past the team's last counts on from its first again.
        """
        team = members(self.seat)
        return self.seat if self.member is None or len(team) == 1 else team[self.member % len(team)]


def people_in(seats: Sequence[str]) -> list[Person]:
    """Return everybody in these seats, clockwise. Partners sit apart: Ann, Bob, Cy, Dee."""
    sizes = {seat: len(members(seat)) for seat in seats}
    return [
        Person(seat, member if size > 1 else None)
        for member in range(max(sizes.values(), default=0))
        for seat, size in sizes.items()
        if member < size
    ]


def with_verb(players: str | Sequence[str], singular: str) -> str:
    """Return the names of players or teams with a verb that agrees: "Ann is", "Ann & Cy
    are", "Al and Jo lead".
    """
    seats = [players] if isinstance(players, str) else players
    if len(seats) == 1 and len(members(seats[0])) == 1:
        return f"{seats[0]} {singular}"
    plural = {"is": "are", "has": "have"}.get(singular, singular.removesuffix("s"))
    return f"{listed(seats)} {plural}"


def unquoted(typed: str) -> str:
    """Return a name without the quotation marks that were typed to keep it whole."""
    inside = re.fullmatch('["“]([^"“”]+|["“][^"“”]+["”])["”]', typed.strip())
    return inside[1] if inside else typed


def is_printable(character: str) -> bool:
    """Return whether a character is safe to show, counting joiners and wide spaces as safe."""
    return (
        character.isprintable() or character in SHAPERS or unicodedata.category(character) == "Zs"
    )


def check_name(typed: str) -> str:
    """Return a new player's name as it will be stored, or refuse one that entries couldn't use."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not all(map(is_printable, typed.strip())) or "\ufffd" in name:
        fault = "it has a control or unreadable character in it"
    else:
        fault = _why_unusable(name)
    if fault:
        raise NotUnderstood(f"{quoted(typed)} can't be a name: {fault}. Spell it another way.")
    return name


def _why_unusable(name: str) -> str:
    """Return why this can't be a player's name, or "" if it can."""
    plain = name_key(name)
    if not plain or len(name) > LONGEST_NAME:
        return f"a name has 1 to {LONGEST_NAME} characters"
    if mark := re.search("[:,=#]", plain):
        return f"the sign {mark[0]} has a meaning in entries"
    if plain[0] in "+-":
        return f"a leading {plain[0]} has a meaning in commands"
    if plain in NOBODY:
        return f"+{plain} means that nobody scored"
    if "after" in plain.split():
        return "the word after is for choosing a seat"
    if re.match(r"fix (round )?\d", plain):
        return "it reads as a correction"
    return ""


def check_names_differ(names: Sequence[str]) -> Players:
    """Return the names as they will be stored, or refuse if one is unusable or given twice."""
    players: dict[str, str] = {}
    for player in map(check_name, names):
        if twin := players.get(name_key(player)):
            raise NotUnderstood(f"{twin} is named twice. Add an initial to tell two people apart.")
        players[name_key(player)] = player
    return tuple(players.values())
