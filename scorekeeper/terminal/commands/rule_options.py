"""The rules as options, for the commands that start or read games."""

from typing import Annotated, Any

from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import Options, merge_options
from scorekeeper.game.rules.declared import RULES, TIEBREAKS
from scorekeeper.game.variants.red_dog.scorings import SCORINGS
from scorekeeper.game.variants.red_dog.variant import NAME
from scorekeeper.keeper.starting import known_games
from scorekeeper.notation.rule_words import (
    EXAMPLES,
    UnknownRule,
    read_rules,
    read_scoring,
    read_tiebreak,
    usual_rules,
)
from scorekeeper.notation.text import tidy
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands.options import Cards, option


def _described(choices: dict[str, Any]) -> str:
    return "; ".join(f"{each.name} ({each.description})" for each in choices.values()) + "."


def rule_options(
    rules: Annotated[
        list[str] | None, option("--rules", "WORDS", f"Rules in words, like {EXAMPLES}.")
    ] = None,
    dealer: Annotated[str | None, option("--dealer", "NAME", "Who deals first.")] = None,
    rounds: Annotated[int | None, option("--rounds", "N", "Finish after this many rounds.")] = None,
    to: Annotated[int | None, option("--to", "POINTS", "Finish at this score.")] = None,
    scoring: Annotated[str | None, option("--scoring", "WAY", _described(SCORINGS))] = None,
    tiebreak: Annotated[str | None, option("--tiebreak", "WHO", _described(TIEBREAKS))] = None,
    cards: Cards = None,
    playing: Annotated[
        str | None,
        option("--playing", "NAME", "Another card game. A new game gets its usual rules."),
    ] = None,
    lowest_wins: Annotated[
        bool | None, option("--lowest-wins/--highest-wins", "", "Which total wins that game.")
    ] = None,
) -> Options:
    """Return the rules that a command was given, in words with --rules or by their own flags."""
    if rounds is not None and to is not None:
        raise NotUnderstood("A game ends after some rounds or at a score. Choose one of the two.")
    RULES["rounds"].check(rounds)
    flags = Options.of(
        dealer,
        playing=playing,
        rounds=rounds,
        to=to,
        scoring=None if scoring is None else read_scoring(scoring),
        tiebreak=None if tiebreak is None else read_tiebreak(tiebreak),
        cards=cards,
        lowest_wins=lowest_wins,
    )
    try:
        # What "playing" brings to a new game is added as the game is set up.
        worded = read_rules(tidy(", ".join(rules or ())), (), known_games(Folder()), in_a_file=True)
    except UnknownRule as unknown:
        unknown.list_the_rules(usual_rules(playing or NAME) or flags.rules)
        unknown.reason += " For a card game of your own, use --playing."
        raise
    return merge_options(worded, flags)
