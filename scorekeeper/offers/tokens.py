"""A line cut into tokens: names, numbers, rounds, cards, calls and telling words.

The line is first made a list of plain *words*, with numbers as digits and "Ann's" as "ann" and
"'s". A *token* is one or more of them with one meaning, such as "round 2" or "no one".
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from scorekeeper.game.names import Person, members, name_key
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.cards import Card, Rank
from scorekeeper.notation.card_words import rank_of, take_cards
from scorekeeper.notation.rule_words import usual_game_name
from scorekeeper.notation.words import NUMBERS, plain_digits
from scorekeeper.offers.sayings import SAYINGS, Counts
from scorekeeper.offers.vocabulary import NEVER_FILLER, SIGNS, Sign

T = TypeVar("T")

_LONGEST = 5  # words, in a name or a phrase
_NUMBERS = NUMBERS | {
    "zero": 0,
    "sixty": 60,
    "seventy": 70,
    "eighty": 80,
    "ninety": 90,
    "dozen": 12,
}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_ROUND = "(?:round|rnd|rd|hand|r|hole)"
_WORD = "|".join(
    [
        r"\d+(?:[.:/]\d+| ?- \d+|-\d+)+|\w+-\d+",  # These are not ours to work out.
        r"(?<![\w-])-\d+",
        r"- \d+|/ ?\d+|(?<=\d) ?[+(] ?\d+",  # Nor is a number with a loose sign.
        r"[,;.!=]|(?<=\s)-(?=\s)",
        r"[^\s\-,;.!?:=+\"“”()/]+",
    ]
)
_SECOND_THOUGHT = re.compile(r"-?\d+ (?:, )?(?:(?:no|sorry|wait|i mean|make that) (?:, )?)+(-?\d+)")


class RoundNamed(NamedTuple):
    number: int
    by_number: bool = True  # and not as "last round"


class CallMade(NamedTuple):
    points: int
    counts: Counts


Meaning = Person | RoundNamed | CallMade | Card | Rank | Sign | int | None


class Token(NamedTuple):
    meaning: Meaning  # None for a word that is unknown, or that only a cue knows
    indexes: range  # among the line's words


class Heard(NamedTuple):
    """A line, as its words and its tokens."""

    line: str
    words: list[str]
    tokens: list[Token]

    def as_typed(self, word: str) -> str:
        """Return a plain word as it was spelled in the line, with a capital, for use as a name."""
        typed = next(
            (each for each in re.findall(_WORD, self.line) if plain_words(each) == [word]), word
        )
        typed = re.sub("['’]s$", "", typed)
        return typed[0].upper() + typed[1:]

    def all_of(self, kind: type[T]) -> list[T]:
        return [token.meaning for token in self.tokens if type(token.meaning) is kind]

    def has(self, *signs: Sign) -> bool:
        return any(token.meaning in signs for token in self.tokens)

    def word_before(self, token: Token) -> str:
        return self.words[token.indexes[0] - 1] if token.indexes[0] else ""

    def word_after(self, token: Token) -> str:
        return "".join(self.words[token.indexes.stop : token.indexes.stop + 1])

    def indexes_of(self, *kinds: type | Sign) -> set[int]:
        """Return the indexes of the words whose meaning is one of these: a type such as
        Person, or a Sign. A word that is never filler is left out, and must be asked for by name.
        """
        return indexes_in(
            token
            for token in self.tokens
            if (token.meaning in kinds or type(token.meaning) in kinds)
            and (self.text_of(token) not in NEVER_FILLER or isinstance(token.meaning, Person))
        )

    def indexes_of_words(self, *words: str) -> set[int]:
        return {at for at, word in enumerate(self.words) if word in words}

    def text_of(self, token: Token) -> str:
        return " ".join(self.words[index] for index in token.indexes)

    @property
    def seats(self) -> list[str]:
        return list(dict.fromkeys(person.seat for person in self.all_of(Person)))


class Guess(NamedTuple):
    """An entry that a line may have meant, and the indexes of the words that it accounts for."""

    line: str
    explains: set[int]


def indexes_in(tokens: Iterable[Token]) -> set[int]:
    return {index for token in tokens for index in token.indexes}


def hear(line: str, game: Game) -> Heard:
    """Split a typed line into plain words, and group those into tokens with a meaning,
    such as a player's name, "round 2" or "shot the moon".
    """
    people = people_by_name(tuple(game.names))
    words = []
    for word in plain_words(line):
        words += _split_off_a_name(word, people)
    return Heard(line, words, list(_tokenise(words, people, game)))


def _split_off_a_name(word: str, people: dict[str, Person]) -> list[str]:
    """Return "anns" as ["ann", "'s"] and "cy2" as ["cy", "2"]. Any other word stays whole."""
    if word in people or word in SIGNS:
        return [word]
    if word.endswith("s") and word[:-1] in people:
        return [word[:-1], "'s"]
    name = word.rstrip("0123456789")
    return [name, word.removeprefix(name)] if name in people else [word]


@lru_cache(maxsize=8)
def people_by_name(seats: tuple[str, ...]) -> dict[str, Person]:
    """Return each player, team and team member, keyed by their name in lower case
    without punctuation.
    """
    people = [Person(seat, at) for seat in seats for at in range(len(members(seat)))]
    people += [Person(seat) for seat in seats]  # A seat's own name comes before a member's.
    return {" ".join(plain_words(person.name)): person for person in people}


def plain_words(line: str) -> list[str]:
    """Return a line's words in lower case, without apostrophes, and with numbers as digits.

    Each mark that ends a phrase becomes ",". A leading "+" becomes "only".
    """
    line = re.sub(r"^\+ ?(?=[^\W\d])", "only ", plain_digits(line))
    line = re.sub(r"(?<=\d),(?=\d{3}\b)", "", line)
    line = re.sub(r"\b15-(?=[2468]\b)", "15 ", line)  # a count in Cribbage
    line = re.sub(r"(?<=[^\W\d]{3})(?=\d+\b)|(?<=\d)(?=[^\W\d]{3})", " ", line).replace(
        " n ", " and "
    )
    words: list[str] = []
    tens = False
    for typed in re.findall(_WORD, line):
        word = "," if typed in ";.!-" else name_key(typed).replace("'", "")
        number = _NUMBERS.get(word)
        if tens and number and number < 10:  # "twenty five"
            words[-1] = str(int(words[-1]) + number)
        elif word == "hundred" and words and words[-1].isdecimal():
            words[-1] += "00"
        elif word:
            words.append("100" if word == "hundred" else word if number is None else str(number))
        tens = number in range(20, 100, 10)
    return words


def _tokenise(words: list[str], people: dict[str, Person], game: Game) -> Iterator[Token]:
    """Group a line's words into tokens from left to right, taking the longest phrase
    that has a meaning each time, such as "round 2" or a team's name.
    """
    text, index, offset = " ".join(words), 0, 0
    while index < len(words):
        meaning, length = _longest_phrase(words, index, people, game)
        for other, match in _calls_at(text, offset, game):
            if not isinstance(meaning, Person) and len(match[0].split()) >= length:
                meaning, length = other, len(match[0].split())
                break
        yield Token(meaning, range(index, index + length))
        offset += sum(len(word) + 1 for word in words[index : index + length])
        index += length


def _calls_at(text: str, offset: int, game: Game) -> Iterator[tuple[Meaning, re.Match[str]]]:
    """Yield the meaning and the match of each scoring call, such as "his heels", that starts at
    this offset in the text.

    A number that the speaker corrects, as in "6, no sorry, 8", is yielded too.
    """
    if match := _SECOND_THOUGHT.match(text, offset):  # "6, no sorry, 8"
        yield int(match[1]), match
    for call in SAYINGS.get(usual_game_name(game.rules.playing) or "", []):
        if match := re.compile(rf"(?:{call.pattern})(?= |$)").match(text, offset):
            points = int(match.groups()[-1]) if call.points is None else call.points
            yield CallMade(points, call.counts), match


def _longest_phrase(
    words: list[str], index: int, people: dict[str, Person], game: Game
) -> tuple[Meaning, int]:
    """Return the meaning of the longest known phrase that starts at `index`, and its length."""
    for length in range(min(_LONGEST, len(words) - index), 0, -1):
        phrase = " ".join(words[index : index + length])
        # Beside a crib, "hand 8" is what the hand scored.
        is_a_count = phrase.startswith("hand ") and "crib" in words
        meaning: Meaning = people.get(phrase) or SIGNS.get(phrase) or _card(phrase, game)
        if meaning is None and not is_a_count:
            meaning = _round(phrase, game)
        if meaning:
            return meaning, length
    return (int(words[index]) if re.fullmatch(r"-?\d{1,7}", words[index]) else None), 1


def _card(phrase: str, game: Game) -> Card | Rank | None:
    """Return the card or court rank that a phrase names in Red Dog, or None."""
    if not game.variant.has_claims or phrase in ("ah", "ha", "as", "ad"):
        return None
    if re.fullmatch(r"a \w\w+", phrase):  # "A spade" is any spade.
        return None
    if phrase in ("jack", "queen", "king", "ace"):
        return rank_of(phrase)
    rest = phrase.replace(" of ", " ").split()
    cards = take_cards(rest) if len(rest) < 3 else []
    return cards[0] if len(cards) == 1 and not rest else None


def _round(phrase: str, game: Game) -> RoundNamed | None:
    """Return the round that a phrase such as "r2", "second hand" or "last round" names, or None."""
    phrase = re.sub("^on (?:the )?", "", phrase)
    if re.fullmatch(rf"(?:last|previous|prev) (?:{_ROUND}|time)", phrase):
        return RoundNamed(len(game.rounds) if game.over else len(game.rounds) - 1, by_number=False)
    if found := re.fullmatch(
        rf"(?:{_ROUND}|fix) ?(\d{{1,6}})|(\d{{1,6}})(?:st|nd|rd|th) {_ROUND}", phrase
    ):
        return RoundNamed(int(found[1] or found[2]))
    if found := re.fullmatch(rf"({'|'.join(_ORDINALS)}) {_ROUND}", phrase):
        return RoundNamed(_ORDINALS.index(found[1]) + 1)
    return None
