"""Points as numbers: a row in the sheet's order, or each after a name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import prod

from scorekeeper.game.names import find_name
from scorekeeper.game.phrases import counted, listed, quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.notation.players import MOST_WORDS, marks_by_player, players_matching, read_name
from scorekeeper.notation.words import AND, MATCH_AFTER_A_NAME, Unrecognised, plain_digits

_LIKE_A_NUMBER = re.compile(r"[+-]?[.,]?\d[\d.,/⁄]*(?:(?:[+xX*×]-?|-)\d[\d.,]*)*")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{3})+")
_TIMES = "[xX*×]"
_SPACED_SIGNS = ("+", "-", "*", "×")  # With spaces round it, an x may be a name.


def is_number(word: str) -> bool:
    return bool(_LIKE_A_NUMBER.fullmatch(plain_digits(word)))


def subtracts(text: str) -> bool:
    return bool(re.search(r"\d(?:-| - )\d", plain_digits(text)))


def refuse_all_sums_but_adding(text: str) -> None:
    """Refuse a subtraction or a product among figures that are not points, such as bids."""
    for word in join_sums(text.split()):
        if is_number(word) and (subtracts(word) or re.search(_TIMES, word)):
            raise Ambiguous(f"{quoted(word)} is not one number. Put a space between numbers.")


def join_sums(words: Sequence[str]) -> list[str]:
    """Return the words with each sum made one word, so that "85", "-", "20" becomes "85-20"."""
    joined: list[str] = []
    for word in words:
        if len(joined) > 1 and _make_a_sum(joined[-2], joined[-1], word):
            joined[-2:] = ["".join([*joined[-2:], word])]
        else:
            joined.append(word)
    return joined


def _make_a_sum(left: str, sign: str, right: str) -> bool:
    are_numbers = left[-1].isdigit() and is_number(left) and is_number(right)
    return are_numbers and plain_digits(sign) in _SPACED_SIGNS


def read_figure(text: str) -> int:
    """Return the value of a whole number, or of a sum such as "85-20" or "100 + 2*5"."""
    figure = plain_digits(" ".join(join_sums(text.split())))
    terms = [re.split(_TIMES, term) for term in re.split(r"(?<=\d)(?:\+|(?=-))", figure)]
    if not all(_is_whole(factor) for term in terms for factor in term):
        raise NotUnderstood(
            f"{quoted(text)} is not a whole number. Points are like 12, -3, 85-20 or 12x2."
        )
    return sum(prod(int(factor.replace(",", "")) for factor in term) for term in terms)


def _is_whole(number: str) -> bool:
    return bool(re.fullmatch(r"[+-]?\d+", number) or _THOUSANDS.fullmatch(number))


def parts_between_dashes(text: str) -> list[str]:
    """Return what a lone sum has between its dashes: "5", "8" and "13" for "5-8-13"."""
    match join_sums(text.split()):
        case [word] if is_number(word):
            return re.split(r"(?<=\d)-", plain_digits(word))
    return []


def read_numbers(text: str) -> list[int] | None:
    """Return the numbers in the text, or None if it has anything else in it.

    Commas separate them only if there are no spaces.
    """
    words = [word.rstrip(",;") for word in join_sums(text.split()) if word.strip(",;")]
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
        remedy = f"Give one each for {listed(players)}, in that order."
        if len(players) == 1:
            remedy = f"Give just one, for {players[0]}."
        raise NotUnderstood(f"That is {counted(len(numbers), 'number')}, with {fault}. {remedy}")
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
        parts = re.split(r"[:=]|[,;](?!\d)", text)
        words = [word for part in parts for word in join_sums(part.split())]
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
                _require_whole_sum(name, words[length], players)
                for others in _possible_pairings(rest, players, room - 1):
                    yield [(player, words[length]), *others]


def _require_whole_sum(name: str, figure: str, players: Sequence[str]) -> None:
    """Refuse a sum whose first number may be the end of a name, as in "Table 1 - 20"."""
    first, *more = re.split(r"(?<=\d)[-+]", plain_digits(figure))
    if more and find_name(f"{name} {first}", players):
        raise Ambiguous("That can be read in two ways. Put a colon after each name.")


def write_named_points(points: Mapping[str, int]) -> str:
    return ", ".join(f"{player}: {figure}" for player, figure in points.items())
