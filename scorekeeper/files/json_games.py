"""Reading our own JSON export."""

from datetime import date

from scorekeeper.files.contents import FileNotes, Found, ReadOptions
from scorekeeper.files.first_json import rebuild_from_first_json
from scorekeeper.files.records.read import read_records
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.text import split_lines
from scorekeeper.report.public_json import Data
from scorekeeper.storage.format import DAMAGE


def read_export(data: Data, asked: ReadOptions) -> Found:
    """Return the game in one JSON export, or refuse if its turns don't give its stated result."""
    try:
        day = date.fromisoformat(data["date"])
        totals = {row["name"]: row["total"] for row in data["standings"]}
        said = totals, set(data["winners"])
        text = data.get("whole_record", data.get("record"))
        record = None if text is None else split_lines(text)
        game = None if record else rebuild_from_first_json(data, asked.options)
    except DAMAGE:
        raise NotUnderstood(
            "It is JSON, but not a game as we export it. Export it again."
        ) from None
    if game:
        found = Found(game, day)
    else:
        found = read_records(record or [], asked, FileNotes())[0]._replace(day=day)
    if not asked.options and not _has_result(found.game, *said):
        raise NotAllowed(
            "Its turns do not give the result that it states. Export the game again, as text."
        )
    return found._replace(is_current=data.get("is_current") is True)


def _has_result(game: Game, totals: dict[str, int], winners: set[str]) -> bool:
    same_totals = all(game.totals.get(name, 0) == total for name, total in totals.items())
    return same_totals and set(game.winners) == winners
