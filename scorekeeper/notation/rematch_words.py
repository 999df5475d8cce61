"""The line that starts another game: "rematch", perhaps with rules after it."""

import re

from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rematch import rematch_of
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.players import players_matching, read_person
from scorekeeper.notation.rule_words import (
    KnownGames,
    UnknownRule,
    read_rules,
    with_deck_and_moon,
    with_safe_defaults,
)
from scorekeeper.notation.text import without_comment


def rematch_words(line: str) -> str | None:
    """Return the words after "rematch", which may be none, or None for any other line."""
    found = re.fullmatch(r"rematch(?:,? ([^?]+?))?\.?", without_comment(line), re.IGNORECASE)
    return (found[1] or "") if found else None


def asks_for_a_rematch(line: str, game: Game) -> bool:
    """Return whether the line is a rematch, and not the points of a player called Rematch."""
    words = rematch_words(line)
    return words == "" or (words is not None and not players_matching("rematch", game.names))


def read_rematch(words: str, game: Game, known: KnownGames, *, in_a_file: bool = False) -> Setup:
    """Return the setup of a rematch of `game`, with the rules in `words`, such as "4 rounds".

    `known` gives the rules that a card game's name stands for.
    """
    try:
        options = read_rules(words, game.names, known, in_a_file=in_a_file)
    except UnknownRule as unknown:
        unknown.list_the_rules(game.rules_as_agreed.values)
        raise
    if options.more:
        raise NotUnderstood("Say how many rounds there are to be in all.")
    kept = {} if options.playing else game.rules.values
    setup = rematch_of(game, with_safe_defaults(with_deck_and_moon(options), kept))
    if options.dealer:
        dealer = read_person(options.dealer, setup.players)
        return setup._replace(dealer=dealer.seat, dealing_member=dealer.member or 0)
    return setup
