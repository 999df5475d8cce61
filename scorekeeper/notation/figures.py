"""Points as numbers: a row in the sheet's order, or each after a name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from scorekeeper.game.phrases import counted, listed, quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.notation.players import MOST_WORDS, marks_by_player, players_matching, read_name
from scorekeeper.notation.words import AND, MATCH_AFTER_A_NAME, Unrecognised, plain_digits

_LIKE_A_NUMBER = re.compile(r"[+-]?[.,]?\d[\d.,/⁄]*(?:(?:\+-?|-)\d[\d.,]*)*")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{3})+")


def is_number(word: str) -> bool:
    return bool(_LIKE_A_NUMBER.fullmatch(plain_digits(word)))


def read_figure(word: str) -> int:
    """Return the value of a whole number, or of a sum such as "13+3"."""
    parts = re.split(r"(?<=\d)\+", plain_digits(word))
    if all(re.fullmatch(r"[+-]?\d+", part) or _THOUSANDS.fullmatch(part) for part in parts):
        return sum(int(part.replace(",", "")) for part in parts)
    if re.search(r"\d-\d", plain_digits(word)):
        raise Ambiguous(
            f"{quoted(word)} may be two scores. Part those with a space; a sum is like 13+-3."
        )
    raise NotUnderstood(f"{quoted(word)} is not a whole number. Points are like 12, -3 or 13+3.")


def read_numbers(text: str) -> list[int] | None:
    """Return the numbers in the text, or None if it has anything else in it.

    Commas separate them only if there are no spaces.
    """
    words = [word.rstrip(",;") for word in text.split() if word.strip(",;")]
    if len(words) == 1 and re.search("[,;]", words[0]):
        if _THOUSANDS.fullmatch(plain_digits(words[0])):
            raise Ambiguous(f"Is {quoted(text)} one number? Leave out the comma, or add a space.")
        words = re.split("[,;]", words[0])
    if not words or not all(map(is_number, words)):
        return None
    return [read_figure(word) for word in words]


def assign_in_order(numbers: Sequence[int], players: Sequence[str]) -> dict[str, int]:
    """Return the numbers by player, or refuse unless there is exactly one for each."""
    if len(numbers) != len(players):
        short = players[len(numbers) :]
        fault = f"none for {listed(short)}" if short else f"{len(numbers) - len(players)} too many"
        raise NotUnderstood(
            f"That is {counted(len(numbers), 'number')}, with {fault}. "
            f"Give one each for {listed(players)}, in that order."
        )
    return dict(zip(players, numbers, strict=True))


def read_named_points(text: str, players: Sequence[str]) -> dict[str, int]:
    """Return the points by player in a line such as "Bob 12 Ann -3" or "Bob: 12, Ann: -3"."""
    if not any(character.isdigit() for character in text):
        raise Unrecognised(f"{quoted(text)} has no points in it.")
    # Neither a colon nor a comma can be in a name, so "Ann: 1, Bob: 2" needs no search.
    pairs = [part.split(":") for part in text.split(", ")]
    if all(len(pair) == 2 and is_number(pair[1].strip()) for pair in pairs):
        named = [(read_name(name.strip(), players), figure.strip()) for name, figure in pairs]
    else:
        words = re.sub(r"[:=]|[,;](?!\d)", " ", text).split()
        named = _pair_names_with_figures(words, players)
    return {player: read_figure(figure or "") for player, figure in marks_by_player(named).items()}


def _pair_names_with_figures(words: list[str], players: Sequence[str]) -> list[tuple[str, str]]:
    """Return (player, number) pairs from words such as "bob 12 ann 3", or refuse words
    that can be paired in two ways.
    """
    match list(islice(_possible_pairings(words, players, len(players)), 2)):
        case [only]:
            return only
        case [_, _]:
            raise Ambiguous("That can be read in two ways. Put a colon after each name.")
    names, numbers = words[::2], words[1::2]
    if len(names) == len(numbers) and all(map(is_number, numbers)):
        return [(read_name(name, players), each) for name, each in zip(names, numbers, strict=True)]
    raise Unrecognised("Give each name and then its points.")


def _possible_pairings(
    words: list[str], players: Sequence[str], room: int
) -> Iterator[list[tuple[str, str]]]:
    """Yield every way of reading words such as "bob 12 ann 3" as a list of (player, number) pairs.

    A name may have spaces or digits in it, so there can be several. A list has at most `room`
    pairs.
    """
    if not words:
        yield []
    for length in range(1, min(len(words), MOST_WORDS + 2) if room else 0):
        if not is_number(words[length]):
            continue
        before, rest = words[:length], words[length + 1 :]
        if len(before) > 1 and before[-1].lower() in MATCH_AFTER_A_NAME:
            before = before[:-1]
        if len(rest) > 1 and rest[0].lower() in AND and not is_number(rest[1]):
            rest = rest[1:]
        name = " ".join(before)
        match players_matching(name, players, whole=is_number(name)):
            case [player]:
                for others in _possible_pairings(rest, players, room - 1):
                    yield [(player, words[length]), *others]


def write_named_points(points: Mapping[str, int]) -> str:
    return ", ".join(f"{player}: {figure}" for player, figure in points.items())
