"""What may be a player's name, and when two spellings are the same player."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood

LONGEST_NAME = 40
NOBODY = ("nobody", "0")
TEAM_SIGN = " & "

Players = tuple[str, ...]

# Joiners and variation selectors shape some scripts and emoji, but have no look of their own.
SHAPERS = "\u200c\u200d\ufe0e\ufe0f"
_FOLDED = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'") | dict.fromkeys(SHAPERS, ""))


@lru_cache(maxsize=4096)  # The same few names are looked up for every line and every game.
def identity(name: str) -> str:
    """What is left of a name without its case, spacing, Unicode form and apostrophe shape."""
    plain = unicodedata.normalize("NFKC", name.translate(_FOLDED))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def namesake(name: str, players: Iterable[str]) -> str | None:
    wanted = identity(name)
    return next((player for player in players if identity(player) == wanted), None)


def members(seat: str) -> list[str]:
    """Those who sit there: one person, or a team. Its name may have been stored in quotes."""
    return unquoted(seat).split(TEAM_SIGN)


def unquoted(typed: str) -> str:
    """Quotation marks keep a name whole, and are no part of it."""
    inside = re.fullmatch('["“]([^"“”]+|["“][^"“”]+["”])["”]', typed.strip())
    return inside[1] if inside else typed


def is_printable(character: str) -> bool:
    return (
        character.isprintable() or character in SHAPERS or unicodedata.category(character) == "Zs"
    )


def approved(typed: str) -> str:
    """The name as it will be kept, provided that it will work in every entry and file."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not all(map(is_printable, typed.strip())) or "\ufffd" in name:
        fault = "it has a control or unreadable character in it"
    else:
        fault = _fault(name)
    if fault:
        raise NotUnderstood(f"{quoted(typed)} can't be a name: {fault}. Spell it another way.")
    return name


def _fault(name: str) -> str:
    plain = identity(name)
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


def told_apart(names: Sequence[str]) -> Players:
    players: dict[str, str] = {}
    for player in map(approved, names):
        if twin := players.get(identity(player)):
            raise NotUnderstood(f"{twin} is named twice. Add an initial to tell two people apart.")
        players[identity(player)] = player
    return tuple(players.values())
