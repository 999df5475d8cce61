"""A list of new names, as it is given for a new game. Rules may follow it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from scorekeeper.game.names import TEAM_SIGN, unquoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.game.rules.declared import FEWEST_PLAYERS
from scorekeeper.notation.players import players_matching
from scorekeeper.notation.rule_words import read_rules

_WORD = r'(?:(?<=[\s,;、&])|^)["“]([^"“”]+)["”](?=[\s,;、&.]|$)|([,;、&]|[^\s,;、&]+)'
_COMMAS = (",", ";", "、")
_ANDS = ("and", "&")
_AGAINST = ("vs", "vs.", "versus", "against")
VERSUS = rf"(?i) (?:{'|'.join(map(re.escape, _AGAINST))}) "


class ListWord(NamedTuple):
    """One word in a list of new names."""

    text: str
    whole: bool = False  # in quotes, and so a name just as it stands

    def is_one_of(self, marks: Sequence[str]) -> bool:
        return not self.whole and self.text.lower() in marks


def read_players_and_rules(text: str) -> tuple[list[str], Options]:
    """Return the names and any rules in a line such as "Mum, Dad and Tom to 10"."""
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    # "Jr." keeps its stop; the end of a sentence does not.
    text = re.sub(r"(?<=\w{3})\.$|(?<=\d)\.$", "", text.strip())
    return _split_names_from_rules(
        [ListWord(whole or word, bool(whole)) for whole, word in re.findall(_WORD, text)]
    )


def read_player_arguments(arguments: Sequence[str]) -> tuple[list[str], Options]:
    """Return the names and any rules in a command's arguments.

    The shell has taken the quotes off, so each argument is one name unless it has a comma.
    """
    if len(arguments) == 1:
        return read_players_and_rules(arguments[0])
    words = []
    commas = any("," in argument for argument in arguments)
    for argument in arguments:
        for part in re.split("(,)", argument):
            if part.strip() or not commas:
                loose = part.strip().lower() in (",", *_ANDS, *_AGAINST) or part.isalnum()
                words.append(ListWord(unquoted(part.strip() if commas else part), whole=not loose))
    return _split_names_from_rules(words)


def _split_names_from_rules(words: list[ListWord]) -> tuple[list[str], Options]:
    """Split words such as "Ann Bob to 10" into the players' names and the rules that follow them.

    The rules start at the earliest word from which all the rest reads as rules.
    """
    for cut in range(FEWEST_PLAYERS, min(len(words), 60)):
        names, tail = _read_seats(words[:cut]), words[cut:]
        # One capitalised word could be somebody's name, even if it is Simple.
        could_be_a_name = len(tail) == 1 and not tail[0].text.islower()
        if len(names) < FEWEST_PLAYERS or could_be_a_name or tail[0].is_one_of(_COMMAS):
            continue
        with suppress(NotUnderstood):
            said = " ".join(f'"{each.text}"' if " " in each.text else each.text for each in tail)
            options = read_rules(said.replace(" ,", ","), names, known=lambda _: None)
            if (
                options
                and not options.more
                and (not options.dealer or players_matching(options.dealer, names))
            ):
                return names, options
    return _read_seats(words), Options()


def _read_seats(words: list[ListWord]) -> list[str]:
    """Return the players that the words name, or the teams, such as "Ann & Cy".

    Teams have "vs" between them, or else commas if each of them has an "&".
    """
    sides = _split_at(_AGAINST, words)
    if len(sides) < 2:
        sides = _split_at(_COMMAS, words)
        if len(sides) < 2 or not all(ListWord("&") in side for side in sides):
            return _read_names(words)
    return [TEAM_SIGN.join(_read_names(side)) for side in sides]


def _split_at(marks: Sequence[str], words: list[ListWord]) -> list[list[ListWord]]:
    runs = groupby(words, lambda word: word.is_one_of(marks))
    return [list(run) for is_a_mark, run in runs if not is_a_mark]


def _read_names(words: list[ListWord]) -> list[str]:
    """Return the names in the words: split at commas and "and" if any, or else at spaces."""
    separators = (*_COMMAS, *_ANDS)
    while words and words[-1].is_one_of(separators):
        words = words[:-1]
    if not any(word.is_one_of(separators) for word in words):
        return [word.text for word in words]

    def group_of(word: ListWord) -> tuple[bool, ListWord | None]:
        # A name in quotes needs nothing else to separate it from its neighbours.
        stands_alone = word.whole and " " in word.text
        return word.is_one_of(separators), word if stands_alone else None

    runs = [
        [word.text for word in run]
        for (is_separator, _), run in groupby(words, group_of)
        if not is_separator
    ]
    if not any(word.is_one_of(_COMMAS) for word in words) and len(runs) == 2:
        before, after = runs
        if len(before) > 2 and len(after) == 1:  # "Ann Bob Cy and Dee": nobody has three names.
            return [*before, *after]
    return [" ".join(run) for run in runs]
