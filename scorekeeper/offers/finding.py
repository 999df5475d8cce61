"""From a line that was refused to the entries that it may have meant."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from string import Formatter
from typing import NamedTuple

from scorekeeper.game.reddog.cards import Card
from scorekeeper.game.refusals import Offer, Refusal
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.lines import TwoReadings, UnknownWord
from scorekeeper.notation.text import LONGEST_LINE, without_comment
from scorekeeper.offers import scores
from scorekeeper.offers.clues import Clues, Meaning, Name, Round, clues_in
from scorekeeper.offers.cues import CUES, QUESTIONS, Cue, Sign
from scorekeeper.offers.trying import accepted, rounds_to_stop_after
from scorekeeper.report.examples import examples, in_a_sentence

_NEGATION_REACHES = 3  # words


Slots = dict[str, tuple[object, set[int]]]  # what a line has for each, and the words that say so


class Guess(NamedTuple):
    explains: frozenset[int]  # places among the line's words
    lines: Iterable[str]


def advise(refusal: Refusal, line: str, game: Game, others: Mapping[str, str]) -> None:
    """`others` are the words that can be typed here besides entries, each with what it does."""
    if isinstance(refusal, TwoReadings):
        refusal.offers = accepted(refusal.lines, game)
    elif len(line) <= LONGEST_LINE:
        refusal.offers = offers_for(line, game, others)
    if isinstance(refusal, UnknownWord) and not (refusal.offers or refusal.remedy):
        refusal.remedy = f"Try {in_a_sentence(examples(game))}."


def offers_for(line: str, game: Game, others: Mapping[str, str]) -> list[Offer]:
    """Those that explain most of the line come first."""
    readings = list(clues_in(without_comment(line), game))
    if any(each.meaning is Sign.HEDGE for each in readings[0].found):
        return []
    guesses = [each for clues in readings for each in _guesses(clues, game)]
    # "go back" is not about being back, even when there is nothing to undo.
    likely = [one for one in guesses if not any(one.explains < each.explains for each in guesses)]
    likely.sort(key=lambda each: -len(each.explains))
    mended = [" ".join(clues.words) for clues in readings if clues.mended]
    return accepted([*mended, *(line for each in likely for line in each.lines)], game, others)


def _guesses(clues: Clues, game: Game) -> Iterator[Guess]:
    slots = _slots(clues, game)
    guesses = (
        _by_cues(CUES, clues, slots),
        _by_scores(clues, game),
        _by_cues(QUESTIONS, clues, slots),
    )
    for each in chain(*guesses):
        if len(clues.strangers.keys() - each.explains) <= len(each.explains) + 1:
            yield each


def _by_cues(cues: list[Cue], clues: Clues, slots: Slots) -> Iterator[Guess]:
    names = _places(clues, Name)
    for cue in cues:
        for places in filter(None, (_found(phrase, clues, names) for phrase in cue.phrases)):
            lines, explains = [], set(places)
            for line in cue.lines:
                wanted = [slot for _, slot, *_ in Formatter().parse(line) if slot]
                if slots.keys() >= {*wanted}:
                    lines.append(line.format_map({slot: slots[slot][0] for slot in wanted}))
                    explains.update(*(slots[slot][1] for slot in wanted))
            # A name or a round that it has no use for shows that something else was meant.
            if lines and explains >= names | _places(clues, Round):
                yield Guess(frozenset(explains), lines)


def _found(phrase: list[str], clues: Clues, names: set[int]) -> list[int]:
    """Where its words are, unless one is missing or they come just after a "not"."""
    places: list[int] = []
    for word in phrase:
        free = (at for at, each in enumerate(clues.words) if each == word)
        if (place := next((at for at in free if at not in {*places, *names}), None)) is None:
            return []
        places.append(place)
    negations = {each.places[-1] for each in clues.found if each.meaning is Sign.NOT} - {*places}
    negated = any(0 < min(places) - at <= _NEGATION_REACHES for at in negations)
    return [] if negated else places


def _places(clues: Clues, *kinds: type) -> set[int]:
    return {at for each in clues.found if type(each.meaning) in kinds for at in each.places}


def _slots(clues: Clues, game: Game) -> Slots:
    slots: Slots = {
        "nobody": ("+0", set()),
        "one_more": ("1 more round", set()),
        "this_one": (len(game.rounds), set()),
    }
    before = [None, *(each.meaning for each in clues.found)]
    meant = [each for last, each in zip(before, clues.found, strict=False) if last is not Sign.NOT]
    players = [each.meaning.player for each in meant if isinstance(each.meaning, Name)]
    if players:
        slots["players"] = ", ".join(players), _places(clues, Name)
        slots |= {"player": slots["players"]} if len(players) == 1 else {}
    for each in meant:
        if type(number := each.meaning) is int:
            better, places = game.rules.merit(abs(number)), {*each.places}
            slots |= {
                "number": (number, places),
                "then_stop": (rounds_to_stop_after(game, number), places),
            }
            slots |= {"better": (better, places), "worse": (-better, places)}
    # A name is the one strange word with a capital, or the only one, or else the first word.
    bare = {at: re.sub("['’]s$", "", word) for at, word in clues.strangers.items()}
    strangers = {at: word for at, word in bare.items() if word.isalpha()}
    capitals = {at: word for at, word in strangers.items() if word.istitle()}
    for some in {at: word for at, word in strangers.items() if not at}, strangers, capitals:
        with suppress(ValueError):
            [(at, word)] = some.items()
            slots["newcomer"] = word[0].upper() + word[1:], {at}
    return slots


def _by_scores(clues: Clues, game: Game) -> Iterator[Guess]:
    meanings = [each.meaning for each in clues.found]
    idle: list[Meaning] = [None, Sign.FILLER, Sign.AMEND, Sign.GOT, Sign.AGAINST]
    if not _places(clues, Name, Card):  # With nobody named, these say little.
        idle += [Sign.LESS] * game.rules.refereed
        idle += [Sign.LESS, Sign.NOT, *range(100 * game.rules.refereed)] * (None in meanings)
    telling = [each for each in clues.found if each.meaning not in idle]
    says_how = any(
        not isinstance(each.meaning, Name | Round) and each.meaning is not Sign.NOT
        for each in telling
    )
    if says_how or None not in meanings:
        explains = frozenset(at for each in telling for at in each.places)
        yield Guess(explains, scores.lines_for(meanings, game))
