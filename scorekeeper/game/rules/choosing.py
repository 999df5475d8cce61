"""From what somebody asked for to the rules of a game. It is Red Dog unless they say otherwise."""

import re
from typing import Any, NamedTuple

from scorekeeper.game.entries.amendments import RulesChanged
from scorekeeper.game.names import LONGEST_NAME, identity, is_printable
from scorekeeper.game.phrases import quoted
from scorekeeper.game.reddog import variant as red_dog
from scorekeeper.game.reddog.scorings import SCORINGS, SIMPLE
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.declared import (
    EVERYONE,
    MOST_ROUNDS,
    POINTS,
    SHARED,
    TOTALS,
    Rules,
    Scoring,
    Setup,
    Tiebreak,
)
from scorekeeper.game.table.replay import Game

EVERY_SCORING = SCORINGS | {each.name: each for each in (POINTS, TOTALS)}


class Options(NamedTuple):
    """The parts of a setup that somebody asked for. The rest take their usual values."""

    dealer: str | None = None
    playing: str | None = None
    rounds: int | None = None
    to: int | None = None
    no_finish: bool | None = None
    scoring: Scoring | None = None
    tiebreak: Tiebreak | None = None
    cards: int | None = None
    lowest_wins: bool | None = None

    @staticmethod
    def of(rules: Rules) -> "Options":
        return Options(**rules._asdict(), no_finish=not (rules.rounds or rules.to) or None)

    @property
    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    @property
    def has_finish(self) -> bool:
        return not self.given.keys().isdisjoint(("rounds", "to", "no_finish"))

    def filled_from(self, earlier: "Options") -> "Options":
        if self.has_finish:
            earlier = earlier._replace(rounds=None, to=None, no_finish=None)
        # A change of game drops whatever made sense only in the other.
        if not is_red_dog(self.playing) and earlier.scoring in SCORINGS.values():
            earlier = earlier._replace(scoring=None, cards=None)
        if self.playing and is_red_dog(self.playing) and not is_red_dog(earlier.playing):
            earlier = earlier._replace(scoring=None, lowest_wins=None, no_finish=None)
        return earlier._replace(**self.given)


def is_red_dog(playing: str | None) -> bool:
    return playing is None or re.sub("[ -]", "", identity(playing)) == "reddog"


def agree(options: Options, players: int) -> Rules:
    playing = _approved_game(options.playing)
    scoring = options.scoring or (SIMPLE if is_red_dog(playing) else POINTS)
    rounds, to, cards = options.rounds, options.to, options.cards
    _require_fitting(options, playing, scoring)
    if scoring.variant.refereed:
        cards = (
            red_dog.usual_hand(players) if cards is None else red_dog.approved_hand(cards, players)
        )
        if not options.has_finish:
            rounds = red_dog.USUAL_ROUNDS
    if rounds is not None and to is not None:
        raise NotUnderstood("A game ends after some rounds or at a score. Choose one of the two.")
    if rounds is not None and not 1 <= rounds <= MOST_ROUNDS:
        raise NotUnderstood(f"Choose a finish of 1 to {MOST_ROUNDS} rounds.")
    if to is not None and not 1 <= to <= scoring.variant.highest_finish:
        raise NotUnderstood(f"Choose a finish of 1 to {scoring.variant.highest_finish:,} points.")
    tiebreak = options.tiebreak or (EVERYONE if to else SHARED)
    return Rules(playing, rounds, to, scoring, tiebreak, cards, bool(options.lowest_wins))


def _approved_game(typed: str | None) -> str:
    if typed is None or is_red_dog(typed):
        return red_dog.NAME
    name = " ".join(typed.split())
    unusable = re.search('[:,#"]', identity(name)) or not all(map(is_printable, name))
    if unusable or not 1 <= len(name) <= LONGEST_NAME:
        raise NotUnderstood(
            f"{quoted(typed)} can't be a game's name. "
            f"Use 1 to {LONGEST_NAME} characters, with no colon, comma, # or quotation mark."
        )
    return name


def _require_fitting(options: Options, playing: str, scoring: Scoring) -> None:
    if is_red_dog(playing):
        if options.lowest_wins or options.no_finish or scoring is POINTS:
            raise NotUnderstood(
                "Red Dog is scored by matches, has a finish, and is won by the highest total. "
                "For another game, say what you are playing."
            )
    elif scoring.variant.refereed or options.cards is not None:
        raise NotUnderstood(
            f"Scorings and hand sizes are Red Dog's. For {playing}, leave them out."
        )


def amendment(game: Game, options: Options) -> RulesChanged:
    """The entry that makes the game's rules as asked, and leaves the others as they are."""
    rules = agree(options.filled_from(Options.of(game.rules)), len(game.seating.seated))
    asked = {*options.given, *(("rounds", "to") if options.has_finish else ())}
    changes = {
        name: value
        for name, value in rules._asdict().items()
        if name in asked or value != getattr(game.rules, name)
    }
    return RulesChanged(changes)


def playing_on(game: Game, more: int) -> Options:
    """The finish that is meant by so many more rounds."""
    if more < 1:
        raise NotUnderstood("Choose at least 1 more round.")
    if game.over:
        return Options(rounds=len(game.rounds) + more)
    if game.rules.rounds:
        return Options(rounds=game.rules.rounds + more)
    raise NotAllowed(
        f"This game has no set number of rounds to add to, and it is round {len(game.rounds)}. "
        "Say how many rounds there are to be in all."
    )


def rematch_of(game: Game) -> Setup:
    """A game known only by its totals has no finish or scoring to hand on."""
    setup = game.rematch()
    if setup.rules.scoring is not TOTALS:
        return setup
    options = Options(playing=setup.rules.playing, lowest_wins=setup.rules.lowest_wins)
    return setup._replace(rules=agree(options, len(setup.players)))
