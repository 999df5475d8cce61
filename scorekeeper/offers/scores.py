"""Who got what, by the clues in a line, and the entries that would say so."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from scorekeeper.game.reddog.cards import Card, Rank
from scorekeeper.game.reddog.variant import HIT, MISS, CardTurn
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.card_words import with_suits
from scorekeeper.notation.points import write_points
from scorekeeper.notation.turn_words import write_turn
from scorekeeper.offers.clues import Meaning, Name, Round
from scorekeeper.offers.cues import Sign

_GROUPS = (Sign.ALL, Sign.NONE, Sign.REST, Sign.NO_OTHERS)
_OUTCOMES = (Sign.HIT, Sign.GOT, Sign.MISS, Sign.LESS, Sign.MOON, Sign.NOT, Sign.AGAINST)

Run = list[Meaning]


class Said(NamedTuple):
    named: dict[str, int]
    rest: int | None = None  # what all the others got, if that was said


def lines_for(clues: Run, game: Game) -> Iterator[str]:
    """The harmless one first: a correction, before a turn that is not yet that player's."""
    clues = clues if game.rules.refereed else _without_the_beaten(clues)
    said = _who_got_what(clues, game)
    rounds = {each.number for each in clues if type(each) is Round}
    number = min(rounds, default=game.last_round)
    corrects = Sign.AMEND in clues or (game.rules.refereed and Sign.LESS in clues)
    if not game.rules.refereed and not _is_whole(said, clues, game):
        return
    if game.rules.refereed and len(said.named) < 2 and said.rest is None:
        now, fixes = _as_a_turn(clues, said, number, game)
        fixes = fixes if said.named or (corrects and not rounds) else []
        corrects |= not said.named.keys() <= {game.next_player}
    else:
        said = said if said != Said({}) else _for_the_next(clues, game)
        now, fixes = _this_round(said, game), _old_round(said, number, game)
    if rounds - {len(game.rounds)}:
        yield from fixes if len(rounds) == 1 else []
    else:
        yield from fixes + now if corrects else now + fixes


def _without_the_beaten(clues: Run) -> Run:
    """In "Jo beat Tom by 30" and "Tom knocked, but Jo got 29", the figure is not Tom's."""
    telling = [
        each for each in clues if _is_somebody(each) or _is_an_outcome(each) or each is Sign.BUT
    ]
    match telling:
        case [Name(), Sign.AGAINST, Name() as loser, *_] | [Name() as loser, Sign.BUT, Name(), *_]:
            return [each for each in clues if each not in (loser, Sign.BUT)]
    return clues


def _is_whole(said: Said, clues: Run, game: Game) -> bool:
    """Everyone who is mentioned has a figure, and no more of them score than may."""
    scorers = sum(map(bool, said.named.values())) + 2 * bool(said.rest)
    is_everyone = all(each.player in said.named for each in clues if isinstance(each, Name))
    return is_everyone and not (game.rules.one_scorer and scorers > 1)


def _as_a_turn(clues: Run, said: Said, number: int, game: Game) -> tuple[list[str], list[str]]:
    """In this round, and as a correction. With no name, that is of the last turn."""
    turns, due = _turns(clues, game), game.next_player
    player, last = (
        next(iter([*said.named, *each]), None) for each in ([due], [*game.turns(number)][-1:])
    )
    now = [f"{player}: {write_turn(turn)}{' anyway' * (player != due)}" for turn in turns]
    alone = _this_round(said, game) if turns == [HIT] and player != due else []
    return now + alone, [f"fix {number} {last}: {write_turn(turn)}" for turn in turns]


def _who_got_what(clues: Run, game: Game) -> Said:
    named: dict[str, int] = {}
    refereed, rest, last = game.rules.refereed, 0 if Sign.ONLY in clues else None, 1
    for subjects, outcome in _clauses(clues):
        figure = _figure(outcome, game) if outcome or not refereed else last
        if figure is None:
            continue
        last, other = figure, int(refereed and not figure)
        for subject in subjects:
            # "All but Ann", "Ann scored, not Bob"; and yet "Ann scored but Bob missed".
            if subject is Sign.NOT or (
                subject is Sign.BUT and not (outcome and subjects[0] is subject)
            ):
                figure, other = (figure, other) if rest == other else (other, figure)
            elif isinstance(subject, Name):
                named[subject.player] = figure
            elif subject in _GROUPS:
                rest = other if subject in (Sign.NONE, Sign.NO_OTHERS) else figure
        rest = game.rules.hands_total if Sign.MOON in outcome else rest
    only_misses = refereed and len(named) > (Sign.ONLY not in clues) and not any(named.values())
    return Said(named, 1 if only_misses and not {*_GROUPS} & {*clues} else rest)


def _clauses(clues: Run) -> Iterator[tuple[Run, Run]]:
    """Runs of people and runs of outcomes, paired in the order in which they come."""
    telling = [
        Sign.MISS if each is Sign.NONE and isinstance(before, Name) else each  # "Ann none"
        for before, each in pairwise([None, *clues])
        if _is_somebody(each) or _is_an_outcome(each) or each is Sign.BUT
    ]
    marked: list[tuple[Meaning, bool]] = [
        (each, _is_somebody(each) or (each in (Sign.BUT, Sign.NOT) and _is_left_out(telling, at)))
        for at, each in enumerate(telling)
    ]
    runs = [(who, [each for each, _ in run]) for who, run in groupby(marked, lambda pair: pair[1])]
    people = [run for who, run in runs if who]
    outcomes = [run for who, run in runs if not who]
    for at, subjects in enumerate(people):
        theirs = outcomes[at:] if at == len(people) - 1 else outcomes[at : at + 1]
        yield subjects, [each for run in theirs for each in run]


def _is_left_out(telling: Run, at: int) -> bool:
    """ "But" or "not" before a name, and not as in "Ann didn't, Bob did"."""
    before, after = [None, *telling][at], [*telling, None][at + 1]
    is_theirs = isinstance(before, Name) and any(map(_is_an_outcome, telling[at + 1 :]))
    return _is_somebody(after) and (telling[at] is Sign.BUT or not is_theirs)


def _is_somebody(clue: Meaning) -> bool:
    return isinstance(clue, Name) or clue in _GROUPS


def _is_an_outcome(clue: Meaning) -> bool:
    return type(clue) is int or clue in _OUTCOMES


def _figure(outcome: Run, game: Game) -> int | None:
    pairs = list(pairwise([None, *outcome]))
    denied = [each for before, each in pairs if before is Sign.NOT]
    affirmed = [each for before, each in pairs if Sign.NOT not in (before, each)]
    numbers = [each for each in affirmed if type(each) is int]
    nothing = outcome[-1:] == [Sign.NOT] or {Sign.HIT, Sign.GOT, Sign.AGAINST} & {*denied}
    if Sign.LESS in denied or not outcome:
        return None
    if game.rules.refereed:
        return 0 if nothing or {Sign.MISS, Sign.LESS} & {*affirmed} else [1, *numbers][-1]
    if numbers and not nothing:
        return -abs(numbers[-1]) if Sign.LESS in outcome else numbers[-1]
    return 0 if not numbers and (nothing or {Sign.MISS, Sign.MOON} & {*affirmed}) else None


def _turns(clues: Run, game: Game) -> list[Turn]:
    """We can't be sure which of two cards was the target, so each way is offered."""
    figure = _figure(list(filter(_is_an_outcome, clues)), game)
    places = [at for at, each in enumerate(clues) if isinstance(each, Card | Rank)]
    cards = [each for each in clues if isinstance(each, Card | Rank)]
    if suit := next((each.suit for each in cards if isinstance(each, Card)), None):
        shown_first = Sign.AGAINST in clues[places[0] : places[-1]]
        target, *hand = with_suits(cards[::-1] if shown_first else cards, suit)
        miss = CardTurn(0, target)
        if figure == 0 or len(hand) > 1:
            return [miss]
        hits = [CardTurn(1, target, *hand), *(CardTurn(1, card, target) for card in hand)]
        return [*hits, miss] if figure else [hits[0], miss, *hits[1:]]
    if figure is None:
        return [HIT, MISS] if any(isinstance(each, Name) for each in clues) else []
    return [Turn(figure)] if figure >= 0 else [MISS]


def _for_the_next(clues: Run, game: Game) -> Said:
    """A figure with no name is the next player's, where players take turns."""
    is_plain = None not in clues and sum(type(each) is int for each in clues) < 2
    figure = _figure(list(filter(_is_an_outcome, clues)), game) if is_plain else None
    if figure is None or game.next_player is None or not game.rules.entering.takes_turns:
        return Said({}, 0 if figure == 0 else None)
    return Said({game.next_player: figure})


def _this_round(said: Said, game: Game) -> list[str]:
    current = game.in_progress
    if current is None or any(
        current.points.get(name, won) != won
        for name, won in said.named.items()
        if name not in current.waiting
    ):
        return []
    return _line(said, current.waiting, game) if said.named.keys() <= {*current.dealt_in} else []


def _old_round(said: Said, number: int, game: Game) -> list[str]:
    """Those who were not named keep what they had, unless the line says otherwise."""
    written = game.points_in_round(number)
    if said.rest is None and game.rules.refereed:
        said = Said(written | said.named)
    return [f"fix {number} {line}" for line in _line(said, [*written, *said.named], game)]


def _line(said: Said, players: Sequence[str], game: Game) -> list[str]:
    figures = {name: said.named.get(name, said.rest) for name in game.in_sheet_order({*players})}
    points = {name: won for name, won in figures.items() if won is not None}
    if not game.rules.entering.takes_turns:
        points = {name: won for name, won in points.items() if won or name in said.named}
    return [write_points(points, game) or "+0"] if points or said.rest == 0 else []
