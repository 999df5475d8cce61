"""The one check that every offer must pass.

1. It accounts for the whole line. Each word is one that the guess explains, or is filler.
2. It adds nothing. It gives no points to somebody who was not mentioned, unless the line speaks for
   everyone ("only", "the rest", "nobody") or lists just the scorers.
3. It has been tried on the game, is accepted, and changes something.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from scorekeeper.game.entries.calls import Called
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored
from scorekeeper.game.refusals import Offer, Refusal
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.lines import read_entry, split_undo
from scorekeeper.notation.rematch_words import asks_for_a_rematch, read_rematch, rematch_words
from scorekeeper.notation.rule_words import KnownGames, usual_rules
from scorekeeper.offers.clauses import GROUPS
from scorekeeper.offers.sayings import Counts
from scorekeeper.offers.tokens import CallMade, Guess, Heard, RoundNamed
from scorekeeper.offers.vocabulary import NEVER_FILLER, SIGNS, Sign
from scorekeeper.report.effects import describe_effect, describe_rematch

MOST_OFFERS = 3

_FILLER = {word for word, sign in SIGNS.items() if sign is Sign.FILLER} - NEVER_FILLER


class Trial(NamedTuple):
    """What came of trying a line on a game."""

    effect: str
    before: Game  # just before its entry, and so after any "undo;"
    after: Game | None  # None for a rematch, which leaves this game alone


def try_line(line: str, game: Game, known: KnownGames = usual_rules) -> Trial:
    """Return what a line would do to a game, or raise its refusal. Nothing is stored.

    `known` gives the rules that a card game's name stands for.
    """
    if asks_for_a_rematch(line, game):
        return Trial(
            describe_rematch(read_rematch(rematch_words(line) or "", game, known)), game, None
        )
    effects, after = [], game
    for step in split_undo(line):
        before, after = after, after.after(read_entry(step, after, known))
        effects.append(describe_effect(before, after))
    return Trial(" ".join(effects), before, after)


def check_guesses(
    guesses: Iterable[tuple[Guess, Heard]], game: Game, command_help: Mapping[str, str]
) -> list[Offer]:
    """Return as offers the first few guesses that explain the whole typed line, add nothing to it
    and are accepted by the game.

    `command_help` has the prompt's commands that may be offered too, each with what it does.
    """
    whole = {guess.line: heard for guess, heard in guesses if _accounts_for_the_line(guess, heard)}
    return list(islice(_try_each(whole, game, command_help), MOST_OFFERS))


def check_lines(lines: Iterable[str], game: Game) -> list[Offer]:
    """Return as offers those lines that are accepted. They were not guessed from stray words."""
    return list(islice(_try_each(dict.fromkeys(lines), game, {}), MOST_OFFERS))


def _accounts_for_the_line(guess: Guess, heard: Heard) -> bool:
    """Return whether every word of the line is explained by the guess, or is filler."""
    idle = heard.indexes_of(Sign.FILLER, Sign.BREAK, Sign.THIS_ROUND)
    idle |= heard.indexes_of_words(*_FILLER)
    return len(guess.explains | idle) == len(heard.words)


def _try_each(
    lines: Mapping[str, Heard | None], game: Game, command_help: Mapping[str, str]
) -> Iterator[Offer]:
    """Try each candidate line on the game, and yield an offer for each that is safe.

    `lines` maps a candidate to what the user typed, or None. It is dropped if it is refused,
    changes nothing, scores for somebody whom the user did not mention, or does the same as an
    earlier one.
    """
    effects = set()
    for line, heard in lines.items():
        if line in command_help and not asks_for_a_rematch(line, game):
            yield Offer(line, command_help[line])
            continue
        with suppress(Refusal):
            effect, before, after = try_line(line, game)
            if after and after.log[-1].corrects and after.is_unchanged_from(before):
                continue
            if effect not in effects and not (
                after and heard and _scores_for_somebody_unmentioned(before, after, heard)
            ):
                effects.add(effect)
                yield Offer(line, effect)


def _scores_for_somebody_unmentioned(before: Game, after: Game, heard: Heard) -> bool:
    """Return whether a guessed entry changes the points of somebody whom the typed line does not
    mention.

    `before` and `after` are the game without and with that entry.
    """
    entry = after.log[-1]
    if not isinstance(entry, Played | Scored | Called | Fixed | Restated) or _speaks_for_everyone(
        heard, before
    ):
        return False
    was, now = before.points_in_round(entry.round), after.points_in_round(entry.round)
    changed = {name: won for name, won in now.items() if won != was.get(name)}
    left_out = {name: won for name, won in changed.items() if name not in heard.seats}
    one_scorer = before.variant.has_one_scorer
    if not heard.seats:  # Each number is somebody's. With one scorer, "no score" is everybody's.
        is_scoreless = one_scorer and not any(changed.values())
        return len(changed) > max(len(heard.all_of(int)), 1) and not is_scoreless
    if any(left_out.values()):
        return True
    lists_the_scorers = one_scorer or (before.variant.has_claims and all(map(now.get, heard.seats)))
    # Points that are on the sheet are taken away only in a round that the line gives by its number.
    takes_points = any(was.get(name) for name in left_out)
    is_numbered = any(each.by_number for each in heard.all_of(RoundNamed))
    return bool(left_out) and not (lists_the_scorers and (is_numbered or not takes_points))


def _speaks_for_everyone(heard: Heard, game: Game) -> bool:
    """Return whether a line says what the others got, with a word like "the rest" or "the moon"."""
    calls = heard.all_of(CallMade)
    points = sum(heard.all_of(int)) + sum(call.points for call in calls)
    took_them_all = len(heard.seats) == 1 and points == game.variant.round_total
    is_for_the_others = any(call.counts is Counts.FOR_THE_OTHERS for call in calls)
    return heard.has(*GROUPS, Sign.ONLY) or is_for_the_others or took_them_all
