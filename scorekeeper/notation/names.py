"""Finding the players that people mean: a whole name, or the start of only one."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice

from scorekeeper.game.names import LONGEST_NAME, NOBODY, identity
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood

Scorer = tuple[str, str]  # a player, and what was typed after "="


def candidates(typed: str, players: Sequence[str], *, whole: bool = False) -> list[str]:
    wanted = identity(typed)
    exact = [player for player in players if identity(player) == wanted]
    if exact or whole or not wanted:
        return exact
    return [player for player in players if identity(player).startswith(wanted)]


def read_name(typed: str, players: Sequence[str]) -> str:
    match candidates(typed, players):
        case [player]:
            return player
        case []:
            known = {identity(player): player for player in players}
            near = get_close_matches(identity(typed), known, n=1)
            hint = f"Did you mean {known[near[0]]}?" if near else _choose_from(players)
            raise NotUnderstood(f"Nobody is called {quoted(typed)}. {hint}")
        case several:
            raise Ambiguous(f"{quoted(typed)} could be {listed(several, 'or')}. Type more of it.")


def _choose_from(players: Sequence[str]) -> str:
    return f"Choose {listed(players, 'or')}." if 0 < len(players) <= 12 else "Check the spelling."


def split_names(text: str) -> list[str]:
    """New names: between commas if there are any, and otherwise between spaces."""
    names = text.split(",") if "," in text else text.split()
    return [name.strip() for name in names if name.strip()]


def read_worth(typed: str) -> int:
    if identity(typed) not in ("1", "2"):
        raise NotUnderstood(f"A match is worth 1 or 2, not {quoted(typed)}. Mark a 2 with =2.")
    return int(identity(typed))


def read_scorers(text: str, players: Sequence[str]) -> dict[str, int]:
    """Who scored and how much, from "a b=2", "Mary Ann, Bob" or "nobody"."""
    if identity(text) in NOBODY:
        return {}
    scorers: dict[str, int] = {}
    for part in re.sub(" ?= ?", "=", text).split(","):
        for player, worth in _read_run(part.split(), players, one_name_first="," in text):
            if player in scorers:
                raise NotUnderstood(f"{player} is named twice. For two points, type {player}=2.")
            scorers[player] = read_worth(worth)
    if not scorers:
        raise NotUnderstood('Say who scored, like "+ann bob", or "+0" if nobody did.')
    return scorers


def _read_run(words: list[str], players: Sequence[str], *, one_name_first: bool) -> list[Scorer]:
    """Names with only spaces between them, although a name may have spaces of its own."""
    for whole in True, False:
        match list(islice(_readings(words, players, (), whole), 2)):
            case [first, _] if one_name_first and len(first) == 1:
                return first
            case [_, _]:
                typed = quoted(" ".join(words))
                raise Ambiguous(f"{typed} can be read in two ways. Put a comma after each name.")
            case [only]:
                return only
    # There is no reading; going word by word finds the one to blame.
    return [(read_name(name, players), worth) for name, worth in map(_name_and_worth, words)]


def _readings(
    words: list[str], players: Sequence[str], named: tuple[str, ...], whole: bool
) -> Iterator[list[Scorer]]:
    if not words:
        yield []
    for length in range(min(len(words), LONGEST_NAME // 2), 0, -1):
        if any("=" in word for word in words[: length - 1]):
            continue
        name, worth = _name_and_worth(" ".join(words[:length]))
        match candidates(name, players, whole=whole):
            case [player] if player not in named:
                for rest in _readings(words[length:], players, (*named, player), whole):
                    yield [(player, worth), *rest]


def _name_and_worth(text: str) -> Scorer:
    name, marked, worth = text.partition("=")
    return name, worth if marked else "1"
