"""The JSON that other programs rely on. Keys may be added, but never renamed or removed."""

from typing import Any

from scorekeeper.game.refusals import Refusal
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.turns import CardTurn
from scorekeeper.notation.rule_words import write_rules
from scorekeeper.storage.gamefile import Stored

Data = dict[str, Any]


def state(game: Game) -> Data:
    """Return a game's status, round, winners and standings, as `standings --json` prints them."""
    current, settled, asking = game.in_progress, game.settlement, game.asking
    return {
        "status": game.status,
        "round": current and current.number,
        "dealer": current and current.dealer,
        "dealt_by": current and current.dealt_by,
        "next": game.next_player,
        "waiting": list(asking.names),
        "asking": asking.step,
        "cards": asking.cards,
        "forbidden_bid": asking.forbidden_bid,
        "winners": list(game.winners),
        "tiebreak_rounds": game.tiebreak_rounds,
        "uncounted_turns": len(game.uncounted),
        "playing": game.rules.playing,
        "lowest_wins": game.rules.lowest_wins,
        "rules": write_rules(game.rules),
        "standings": [
            {
                "place": place,
                "name": name,
                "total": total,
                "points": game.points(name),
                "sitting_out": name in game.seating.sitting_out,
                "added": game.added(name),
                "knocked_out": name in game.seating.out,
                "bags": game.carried.get(name, 0),
                "bonus": settled.bonus(name),
                "skunk": settled.skunks.get(name, 0),
            }
            for place, name, total in game.standings
        ],
    }


def refusal(problem: Refusal) -> Data:
    return {"error": problem.message, "offers": [each.line for each in problem.offers]}


def summary(stored: Stored) -> Data:
    """Return a stored game's id, date, players and result, as `games --json` lists them."""
    game = stored.game
    return {
        "id": stored.id,
        "date": stored.day.isoformat(),
        "status": game.status,
        "players": list(game.seating.chairs),
        "winners": list(game.winners),
        "playing": game.rules.playing,
        "lowest_wins": game.rules.lowest_wins,
        "notes": list(game.sheet.notes),
    }


def whole_game(stored: Stored) -> Data:
    """Return everything about a stored game, as `export --format json` writes it."""
    game = stored.game
    rules = game.rules
    return {
        **summary(stored),
        "identity": stored.metadata.identity,
        "setup": {
            "players": list(game.sheet.players),
            "dealer": game.sheet.first_dealer,
            "playing": rules.playing,
            "rounds": rules.rounds,
            "to": rules.to,
            "scoring": rules.scoring.name,
            "tiebreak": rules.tiebreak.name,
            "cards": rules.cards,
            "lowest_wins": rules.lowest_wins,
        },
        **state(game),
        "rounds": [
            {"round": each.number, "dealer": each.dealer, "extra": each.extra}
            for each in game.rounds
        ],
        "turns": _turns(game),
        "answers": _answers(game),
    }


def _turns(game: Game) -> list[Data]:
    """Return every turn on the sheet as data, with its cards, points and whether it counts."""
    return [
        {
            "round": number,
            "player": player,
            **cards(turn),
            "match": turn.figure > 0 if game.variant.has_claims else None,
            "points": points,
            "corrected": player in row.corrected,
            "counted": player in game.counted(number),
        }
        for number, row in sorted(game.sheet.rows.items())
        for (player, turn), points in zip(
            game.turns(number).items(), game.points_in_round(number).values(), strict=True
        )
    ]


def _answers(game: Game) -> list[Data]:
    """Return every bid and count of tricks on the sheet as data."""
    return [
        {
            "round": number,
            "step": step,
            "player": person.seat,
            "by": person.name,
            **answer._asdict(),
        }
        for number, row in sorted(game.sheet.rows.items())
        for step, answers in row.by_step.items()
        for person, answer in answers.items()
    ]


def cards(turn: Turn) -> Data:
    """Return a turn's target and the card shown, each None if it was not entered."""
    if not isinstance(turn, CardTurn):
        return {"target": None, "card": None}
    return {"target": turn.target.code, "card": turn.card.code if turn.card else None}
