"""What a line would do, and what it may mean, shown while it is still being typed."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.game.entries.calls import Called
from scorekeeper.game.entries.turns import Played, Scored
from scorekeeper.game.refusals import Ambiguous, NotAllowed, Offer, Refusal
from scorekeeper.game.table.replay import Game
from scorekeeper.notation import figures
from scorekeeper.notation.card_words import read_claim
from scorekeeper.notation.lines import Question
from scorekeeper.notation.rule_words import KnownGames, usual_rules
from scorekeeper.notation.text import without_comment
from scorekeeper.offers.checking import try_line
from scorekeeper.offers.finding import advise
from scorekeeper.offers.second_readings import second_readings
from scorekeeper.report import lookups
from scorekeeper.report.sentences import Line, Tone


class Preview(NamedTuple):
    line: Line | None = None
    offers: list[Offer] = []  # noqa: RUF012


def preview(
    typed: str,
    game: Game | None,
    command_help: Mapping[str, str] = {},
    known: KnownGames = usual_rules,
) -> Preview:
    """Return what to show under a line that is being typed: its effect, a warning, or offers.

    A line that can't be read gets no complaint, since it may only be unfinished. `command_help` has
    the prompt's commands, such as "score", and `known` gives the rules for a card game's name.
    """
    try:
        return _preview_line(without_comment(typed), game, known)
    except Refusal as refusal:
        if isinstance(refusal, Question) and refusal.cards:
            return Preview(
                lookups.answer_about_cards(refusal.cards, game.rules.cards if game else None)[0]
            )
        if game:
            advise(refusal, typed, game, command_help)
        if refusal.answer:
            return Preview()
        is_plain = isinstance(refusal, NotAllowed | Ambiguous)
        return Preview(Line(refusal.reason, Tone.WARNING) if is_plain else None, refusal.offers)


def _preview_line(line: str, game: Game | None, known: KnownGames) -> Preview:
    """Return what pressing Enter on this line would record, with offers of anything else that it
    may mean.

    Raise the refusal if it would be refused.
    """
    word, _, rest = line.partition(" ")
    if word.lower() == "check" and ":" not in line:
        return Preview(lookups.judge_claim(*read_claim(rest))[0])
    if game is None:
        return Preview()
    if part := _row_so_far(line, game):
        return Preview(part)
    effect, before, after = try_line(line, game, known)
    entry = after.log[-1] if after else None
    if after and isinstance(entry, Scored | Called) and not game.variant.has_claims:
        scorers = [name for name in game.in_sheet_order(entry.points) if entry.points[name]]
        totals = ", ".join(f"{name} {after.totals[name]}" for name in scorers)
        effect += f" Totals: {totals}." if scorers else ""
    is_a_miss = isinstance(entry, Played) and not entry.turn.figure
    offers = second_readings(entry, game) if entry and before is game else []
    return Preview(Line(f"Enter: {effect}", Tone.MISS if is_a_miss else Tone.MATCH), offers)


def _row_so_far(line: str, game: Game) -> Line | None:
    """Return a hint such as "Ann 13 → 40, Bob ?" for a half-typed row of numbers, or None for any
    other line.
    """
    current = game.in_progress
    if current is None or line.startswith("+"):
        return None
    step = game.asking.step
    if len(figures.parts_between_dashes(line)) > 1:
        return None
    numbers = figures.read_numbers(line) or []
    players = game.asking.names or game.in_sheet_order(current.waiting)
    is_one_entry = len(numbers) == 1 and players[0] == game.next_player
    if is_one_entry or not 0 < len(numbers) < len(players):
        return None
    if len(numbers) == 1 and not game.asking.names:
        return None
    shown = [
        f"{name} {figure}" if step else f"{name} {figure} → {game.totals[name] + figure}"
        for name, figure in zip(players, numbers, strict=False)
    ]
    return Line(", ".join([*shown, *(f"{name} ?" for name in players[len(numbers) :])]))
