"""Reading our own JSON export."""

from datetime import date

from scorekeeper.files.contents import Asked, Found
from scorekeeper.files.reading import Reading
from scorekeeper.files.records import read_records
from scorekeeper.files.tally import Tally, TallyRound, play_out
from scorekeeper.game.reddog.variant import CardTurn
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.card_words import read_card
from scorekeeper.notation.rule_words import read_scoring, read_tiebreak
from scorekeeper.notation.text import split_lines
from scorekeeper.report.public_json import Data
from scorekeeper.storage.format import DAMAGE


def read_export(data: Data, asked: Asked) -> Found:
    try:
        day = date.fromisoformat(data["date"])
        totals = {row["name"]: row["total"] for row in data["standings"]}
        said = totals, set(data["winners"])
        record = split_lines(data["record"]) if "record" in data else None
        tally = None if record else _tally(data)
    except DAMAGE:
        raise NotUnderstood(
            "It is JSON, but not a game as we export it. Export it again."
        ) from None
    if tally:
        found = Found(play_out(tally, asked.options), day, points_only=True)
    else:
        found = read_records(record or [], asked, Reading())[0]._replace(day=day)
    if not asked.options and not _agrees(found.game, *said):
        raise NotAllowed(
            "Its turns do not give the result that it states. Export the game again, as text."
        )
    return found


def _agrees(game: Game, totals: dict[str, int], winners: set[str]) -> bool:
    same_totals = all(game.totals.get(name, 0) == total for name, total in totals.items())
    return same_totals and set(game.winners) == winners


def _tally(data: Data) -> Tally:
    """The first release's export had no record in it, so the game is made again from its turns."""
    setup = data["setup"]
    turns: list[dict[str, Turn]] = [{} for _ in data["rounds"]]
    for each in data["turns"]:
        if each["counted"]:
            turns[each["round"] - 1][str(each["player"])] = _turn(each)
    rounds = [
        TallyRound(f"round {number}", played, str(each["dealer"]))
        for number, (each, played) in enumerate(zip(data["rounds"], turns, strict=True), 1)
        if played
    ]
    options = Options.of(
        scoring=read_scoring(setup["scoring"]),
        cards=int(setup["cards"]),
        rounds=setup["rounds"] and int(setup["rounds"]),
        to=setup["to"] and int(setup["to"]),
        tiebreak=read_tiebreak(setup["tiebreak"]),
    )
    if data["status"] == "ended":
        options = Options({name: options.rules[name] for name in ("scoring", "cards")})
    left = tuple(str(row["name"]) for row in data["standings"] if row["place"] is None)
    return Tally(tuple(map(str, data["players"])), rounds, options, left, data["round"] is not None)


def _turn(turn: Data) -> Turn:
    if not turn["target"]:
        return Turn(int(turn["points"]))
    card = read_card(turn["card"]) if turn["card"] else None
    return CardTurn(int(turn["match"]), read_card(turn["target"]), card)
