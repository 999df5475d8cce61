"""The JSON that other programs rely on. Keys may be added, but never renamed or removed."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.game.reddog.cards import Card
from scorekeeper.game.reddog.claims import beats, judge
from scorekeeper.game.table.replay import Game
from scorekeeper.storage.gamefile import Stored

Data = dict[str, Any]


def state(game: Game) -> Data:
    current = game.in_progress
    return {
        "status": game.status,
        "round": current and current.number,
        "dealer": current and current.dealer,
        "next": game.next_player,
        "winners": list(game.winners),
        "tiebreak_rounds": game.tiebreak_rounds,
        "uncounted_turns": len(game.uncounted),
        "standings": [
            {"place": place, "name": name, "total": total, "points": game.points(name)}
            for place, name, total in game.standings
        ],
    }


def claim(target: Card, hand: Sequence[Card]) -> Data:
    return {
        "target": target.code,
        "match": any(beats(card, target) for card in hand),
        "cards": [{"card": card.code, "verdict": judge(target, card)} for card in hand],
    }


def summary(stored: Stored) -> Data:
    game = stored.game
    return {
        "id": stored.id,
        "date": stored.day.isoformat(),
        "status": game.status,
        "players": list(game.seating.chairs),
        "winners": list(game.winners),
    }


def whole_game(stored: Stored) -> Data:
    game = stored.game
    return {
        **summary(stored),
        "setup": game.agreed._asdict(),
        **state(game),
        "rounds": [
            {"round": each.number, "dealer": each.dealer, "extra": each.extra}
            for each in game.rounds
        ],
        "turns": _turns(game),
    }


def _turns(game: Game) -> list[Data]:
    uncounted = set(game.uncounted)
    return [
        {
            "round": number,
            "player": player,
            "target": turn.target and turn.target.code,
            "card": turn.card and turn.card.code,
            "match": turn.hit,
            "points": turn.points(game.setup.scoring),
            "corrected": player in row.corrected,
            "counted": (number, player) not in uncounted,
        }
        for number, row in sorted(game.sheet.rows.items())
        for player, turn in row.turns.items()
    ]
