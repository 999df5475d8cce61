"""Everything that the page draws, worked out here so that it needs no rules of its own."""

from functools import cache

from scorekeeper.game.reddog.cards import DECK
from scorekeeper.game.reddog.claims import winning_cards
from scorekeeper.game.table.log import unwind
from scorekeeper.game.table.replay import Game
from scorekeeper.report import position, replies, scoresheet
from scorekeeper.report.data import Data
from scorekeeper.report.notes import notes


def board(game: Game) -> Data:
    current, stacks = game.in_progress, unwind(game.log)
    return {
        "heading": position.heading(game),
        "headline": f"{game.next_player} to play" if current else position.who_wins(game),
        "terms": position.terms(game.agreed),
        "remarks": _remarks(game),
        "claim": _last_claim(game),
        "last_entry": replies.last_entry(game),
        "players": game.names,
        "waiting": current.waiting if current else [],
        "sheet": [_column(each) for each in scoresheet.columns(game)],
        "race": list(scoresheet.race(game).items()),
        "best_turn": game.setup.scoring.best_turn,
        "winning_cards": _winning_cards(),
        "can_undo": bool(stacks.in_force),
        "can_redo": bool(stacks.undone),
        "can_play_off": position.can_play_off(game),
    }


def _remarks(game: Game) -> list[str]:
    current = game.in_progress
    if current is None:
        return [position.story(game, advise=False)]
    tie = [position.tie(game, current)] if current.extra else []
    return tie + [line.text for line in notes(game)]


def _last_claim(game: Game) -> Data | None:
    """The last turn that counts, or its whole round if that was entered without cards."""
    last = next((each for each in reversed(game.rounds) if each.turns), None)
    if last is None:
        return None
    player = [name for name in game.sheet.row(last.number).turns if name in last.turns][-1]
    turn = last.turns[player]
    if not turn.target and not last.waiting:
        return {"verdict": replies.round_summary(game, last), "player": None}
    return {
        "verdict": replies.verdict(turn),
        "player": player,
        "target": turn.target and turn.target.code,
        "card": turn.card and turn.card.code,
        "points": turn.points(game.setup.scoring),
    }


def _column(column: scoresheet.Column) -> Data:
    cells = [{"player": player, **cell._asdict()} for player, cell in column.cells.items()]
    return column._asdict() | {"cells": cells}


@cache
def _winning_cards() -> dict[str, list[str]]:
    return {target.code: [card.code for card in winning_cards(target)] for target in DECK}
