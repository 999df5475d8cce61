"""The names, cards, numbers, rounds and telling words in a line, wherever they stand."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.game.names import members, name_key
from scorekeeper.game.reddog.cards import Card, Rank, Suit
from scorekeeper.game.table.replay import Game
from scorekeeper.notation import card_words, words
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.notation.players import starting_with
from scorekeeper.offers.cues import CUES, QUESTIONS, SIGNS, Sign

_CUE_WORDS = {word for cue in CUES + QUESTIONS for phrase in cue.phrases for word in phrase}
_ASKED = [line for cue in QUESTIONS for line in cue.lines]
_KNOWN = _CUE_WORDS | {word for phrase in SIGNS for word in phrase.split()}
# A slip is taken for a word that says something, and never for "the" or "ten".
_WORTH_MENDING = sorted(
    word for word in _KNOWN if SIGNS.get(word) not in (Sign.FILLER, Sign.HEDGE) and len(word) > 2
) + [f"{suit.name.lower()}s" for suit in Suit]
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_NUMBERS = words.NUMBERS | {"once": 1, "twice": 2, "sixty": 60, "seventy": 70, "hundred": 100}
_ROUND = "(?:round|rnd|rd|hand|r)"
_COURT = ("jack", "queen", "king", "ace")
_LONGEST = 4  # words, in a name or a phrase


class Name(NamedTuple):
    player: str


class Round(NamedTuple):
    number: int


Meaning = Name | Round | Card | Rank | Sign | int | None


class Clue(NamedTuple):
    meaning: Meaning  # None for a word that only a cue may know
    places: range  # among the line's words


class Clues(NamedTuple):
    words: list[str]
    found: list[Clue]
    strangers: dict[int, str]  # by place, the words that we don't know, as they were typed
    mended: bool


def clues_in(line: str, game: Game) -> Iterator[Clues]:
    """In the line as it was typed, and then with its slips mended, if it seems to have any."""
    typed = _words(line)
    seats = {name: seat for seat in game.names for name in (*members(seat), seat)}
    names = {" ".join(map(_plain, _words(name))): seat for name, seat in seats.items()}

    def read(said: list[str], *, mended: bool) -> Clues:
        found = list(_clues(said, names, game))
        unknown = [each.places[0] for each in found if each.meaning is None]
        return Clues(
            said, found, {at: typed[at] for at in unknown if said[at] not in _KNOWN}, mended
        )

    yield (clues := read(list(map(_plain, typed)), mended=False))
    # Among several strange words, one that is near a word of ours is just English.
    known = _WORTH_MENDING if len({clues.words[at] for at in clues.strangers}) == 1 else []
    said = [
        _mended(word, names, known) if at in clues.strangers else word
        for at, word in enumerate(clues.words)
    ]
    if said != clues.words:
        yield read(said, mended=True)


def _words(line: str) -> list[str]:
    line = re.sub(r"^\+ ?(?=[^\W\d])", "only ", line)
    line = re.sub(r"(?<=\d),(?=\d{3}\b)", "", words.plain_digits(line))
    line = re.sub(r"(?<=[^\W\d]{3})(?=\d+\b)", " ", line).replace(" n ", " and ")
    found = re.findall(r"(?<!\w)-\d+|[^\s\-,;.!?:=+\"()/]+|\+(?=\d)", line)
    return [word for word in found if _plain(word).strip()]


def _plain(word: str) -> str:
    return name_key(word).replace("'", "")


def _mended(word: str, names: dict[str, str], known: list[str]) -> str:
    starts = starting_with(word, list(names))
    return (
        (starts[0] if len(starts) == 1 else None)
        or words.only_near_miss(word, names)
        or words.only_near_miss(word.removesuffix("s"), names)
        or words.only_near_miss(word, [*BY_WORD, *words.PLAIN_MATCH, "miss", *_ASKED])
        or next(words.one_slip_from(word, known if len(word) > 4 else []), word)
    )


def _clues(said: list[str], names: dict[str, str], game: Game) -> Iterator[Clue]:
    at = 0
    while at < len(said):
        for length in range(min(_LONGEST, len(said) - at), 0, -1):
            if (meaning := _meaning(" ".join(said[at : at + length]), names, game)) is not None:
                break
        yield Clue(meaning, range(at, at := at + length))


def _meaning(text: str, names: dict[str, str], game: Game) -> Meaning:
    if player := names.get(text) or (text not in _KNOWN and names.get(text.removesuffix("s"))):
        return Name(player)
    if text in SIGNS or text == "+":
        return SIGNS.get(text, Sign.GOT)
    if number := _round(text, game):
        return Round(number)
    if game.rules.refereed and text not in ("ah", "ha", "ad") and (card := _card(text)):
        return card
    if game.rules.refereed and text in _COURT:
        return card_words.rank_of(text)
    return _number(text)


def _card(text: str) -> Card | None:
    rest = text.replace(" of ", " ").split()
    cards = card_words.take_cards(rest)
    return cards[0] if len(cards) == 1 and isinstance(cards[0], Card) and not rest else None


def _round(text: str, game: Game) -> int | None:
    if re.fullmatch(rf"(?:last|previous|prev) (?:{_ROUND}|time|turn|go)|earlier|before", text):
        return len(game.rounds) - (not game.over)
    if numbered := re.fullmatch(rf"(?:{_ROUND}|fix) ?(\d+)|{_ROUND} (\w+)", text):
        return words.read_count(numbered[1] or numbered[2])
    if ordinal := re.fullmatch(rf"(?:(\d+)(?:st|nd|rd|th)|({'|'.join(_ORDINALS)})) {_ROUND}", text):
        return words.read_count(ordinal[1]) if ordinal[1] else _ORDINALS.index(ordinal[2]) + 1
    return None


def _number(text: str) -> int | None:
    """12, -3, twenty five, or 13 plus 3."""
    if re.fullmatch(r"-?\d{1,7}(?: (?:plus|and|\+) \d{1,7})?", text):
        return sum(map(int, re.findall(r"-?\d+", text)))
    match [_NUMBERS.get(word) for word in text.split()]:
        case [int(tens), int(units)] if tens in range(20, 100, 10) and units < 10:
            return tens + units
        case [number]:
            return number
    return None
