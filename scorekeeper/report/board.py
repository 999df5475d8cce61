"""Everything that the page draws, worked out here so that it needs no rules of its own."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from scorekeeper.game.entries.calls import Closed
from scorekeeper.game.entries.moves import Misdealt
from scorekeeper.game.names import members
from scorekeeper.game.phrases import listed
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.cards import DECK
from scorekeeper.game.variants.red_dog.claims import Verdict, judge
from scorekeeper.game.variants.red_dog.turns import verdict
from scorekeeper.game.variants.variant import Pad
from scorekeeper.report import champions, position, public_json, replies, scoresheet
from scorekeeper.report.answer_keys import keys_for_next_answer
from scorekeeper.report.board_types import Board, Due
from scorekeeper.report.public_json import Data
from scorekeeper.report.remarks import remarks

_LONGEST_HEADLINE = 60
_ROUNDS_AHEAD = 3
_MOST_REASONS = 4  # Any more would be too small to read.


def board(game: Game, night: Sequence[Game] = ()) -> Board:
    """Return everything that the page draws for a game. `night` is tonight's finished games."""
    rules, sheet, added = game.rules, scoresheet.rounds(game), scoresheet.added_cells(game)
    play_off = position.who_could_play_off(game)
    is_a_turn = bool(game.log) and isinstance(game.log[-1], replies.Play)
    return {
        "heading": position.heading(game),
        "headline": _headline(game),
        "terms": position.describe_rules(rules),
        "entering": game.variant.pad,
        "asking": keys_for_next_answer(game),
        "next_seat": game.asking.seat,
        "hands_total": game.variant.round_total,
        "other_sums": list(game.variant.other_sums(len(game.seating.playing)).items()),
        "can_play_on": not game.sheet.ended and bool(game.over or rules.rounds),
        "remarks": _remarks(game),
        "claim": _last_claim(game),
        "last_entry": replies.last_entry(game),
        "last_aside": None if is_a_turn else replies.last_entry(game),
        "players": game.names,
        "seated": game.seating.seated,
        "playing": game.seating.playing,
        "absences": [(name, position.absence(game, name)) for name in game.names],
        "notes": [(name, position.notes_on(game, name)) for _, name, _ in game.standings],
        "people": [name for seat in game.seating.playing for name in members(seat)],
        "additions": [
            {"round": number, "player": name, "points": points}
            for number in sorted(game.sheet.rows)
            for name, points in game.added_in_round(number).items()
        ],
        "added": list(added.items()),
        "bars": list(scoresheet.bars(game).items()),
        "bars_to": rules.to or rules.out_at,
        "upcoming": list(_upcoming_rounds(game)),
        "sheet": [_sheet_round(each) for each in sheet],
        "legend": scoresheet.legend(game, sheet, "○"),
        "race": list(scoresheet.race(game).items()),
        "best_turn": rules.scoring.best_turn,
        "verdicts": _verdicts() if game.variant.pad is Pad.CARDS else {},
        "can_undo": bool(game.in_force),
        "can_redo": bool(game.undone),
        "ended": game.sheet.ended,
        "named_winner": rules.named_winner,
        "play_off": listed(play_off) if play_off else None,
        "result": _result_to_copy(game, night) if game.over else None,
        "night": champions.wins_table(night),
        "champion": champions.who_leads_the_night(night),
    }


def _upcoming_rounds(game: Game) -> Iterator[Due]:
    """Yield who plays in this round and in each of the next few, or who answers in this step.

    With that, the page can tell whose turn is next without waiting for the server.
    """
    for _ in range(_ROUNDS_AHEAD):
        if (current := game.in_progress) is None:
            return
        misdeals = sum(
            isinstance(each, Misdealt) and each.round == current.number for each in game.in_force
        )
        due, asking = (
            Due(round=current.number, misdeals=misdeals, waiting=current.waiting),
            game.asking,
        )
        if asking.step:  # What is asked after this step depends on its answers.
            yield {**due, "waiting": asking.names, "step": asking.step}
            return
        yield due
        game = game.after(Closed(current.number))


def _headline(game: Game) -> str:
    """Return the page's largest line: who is to play, who leads or who has won."""
    if len(game.winners) > 1 and len(position.who_wins(game)) > _LONGEST_HEADLINE:
        return f"{len(game.winners)} players share the win"
    if game.over:
        return position.who_wins(game)
    if game.asking.headline:
        return game.asking.headline
    if len(game.leaders) > 1 and len(position.who_leads(game)) > _LONGEST_HEADLINE:
        return f"{len(game.leaders)} players are level"
    has_points = game.rounds[0].turns or any(game.totals.values())
    return position.who_leads(game) if has_points else game.rules.playing


def _result_to_copy(game: Game, night: Sequence[Game]) -> str:
    lines = [f"{game.rules.playing}: {position.describe_outcome(game)}", position.totals(game)]
    return "\n".join(filter(None, [*lines, champions.who_leads_the_night(night)]))


def _remarks(game: Game) -> list[str]:
    """Return the sentences under the headline: how the game was decided, or what to watch for."""
    current = game.in_progress
    if current is None:
        return [position.describe_outcome(game)]
    tie = [position.describe_tiebreak(game, current)] if current.extra else []
    return [*tie, *game.asking.notes, *(line.text for line in remarks(game))]


def _last_claim(game: Game) -> Data | None:
    """Return the latest result for the page to show: the verdict and cards of the last
    turn, or a summary of its round if no cards were entered.
    """
    last = next((each for each in reversed(game.rounds) if each.turns), None)
    if game.in_progress and game.in_progress.inputs.by_step:
        return {"verdict": "", "player": None}  # The bids take its place.
    if last is None:
        return None
    if game.variant.works_out_points:
        results = [game.variant.describe_turn(last.turns[each]) for each in last.turns]
        if all(results) and len(results) <= _MOST_REASONS:
            return {"verdict": f"{'. '.join(results)}.", "player": None}
    player = [name for name in game.turns(last.number) if name in last.turns][-1]
    cards = public_json.cards(last.turns[player])
    if not game.variant.has_claims or not (cards["target"] or last.waiting):
        summary = f"Round {last.number}: {replies.points_given(game, last.points)}."
        return {"verdict": summary, "player": None}
    said = verdict(last.turns[player])
    return {"verdict": said, "player": player, "points": last.points[player], **cards}


def _sheet_round(shown: scoresheet.SheetRound) -> Data:
    """Return one round of the score sheet as data for the page."""
    cells = [
        {"player": player, "figure": cell.figure, **cell._asdict()}
        for player, cell in shown.cells.items()
    ]
    return shown._asdict() | {"heading": shown.heading, "cells": cells}


@cache
def _verdicts() -> dict[str, dict[str, list[str]]]:
    """Return for each target the cards of its suit, by their verdicts."""
    table: dict[str, dict[str, list[str]]] = {}
    for target, card in product(DECK, repeat=2):
        if (verdict := judge(target, card)) is not Verdict.WRONG_SUIT:
            table.setdefault(target.code, {}).setdefault(verdict, []).append(card.code)
    return table
