"""What the server answers with, as plain data."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256

from scorekeeper import __version__
from scorekeeper.game.names import members, name_key
from scorekeeper.game.refusals import Refusal
from scorekeeper.keeper.history import tonights_results
from scorekeeper.keeper.play import can_take_back
from scorekeeper.notation.dates import tonight
from scorekeeper.notation.lines import Question
from scorekeeper.report import answers, position, public_json
from scorekeeper.report.board import board
from scorekeeper.report.public_json import Data
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder, NoGame
from scorekeeper.storage.gamefile import StorageError, Stored
from scorekeeper.web import rules_form

_RECENT = 40  # games


def etag(folder: Folder) -> str:
    """Return an ETag that changes whenever the state that a page shows may have.

    The revision would not do, since a rename changes a game without adding to its log.
    """
    try:
        stamp = folder.stamp()
    except StorageError:
        stamp = "unreadable"
    return f'"{sha256(f"{__version__} {stamp} {tonight(datetime.now())}".encode()).hexdigest()}"'


def state(folder: Folder, *, keeps_score: bool) -> Data:
    """Return the current game as the page needs it, or why there is none."""
    try:
        stored = folder.load()
    except (NoGame, StorageError) as problem:
        return {"game": None, "keeps_score": keeps_score, "error": _reason_for_phone(problem)}
    drawn = board(stored.game, tonights_results(folder, stored))
    return {
        "game": stored.id,
        "revision": stored.game.revision,
        "keeps_score": keeps_score,
        "state": public_json.state(stored.game),
        "board": drawn
        | {
            "title": _title(stored),
            "form": rules_form.filled_in(stored.game.rules.values),
            "can_take_back": can_take_back(folder, stored),
        },
    }


def history(folder: Folder) -> Data:
    """Return the recent games, their players and the rules form, for starting or
    resuming a game.
    """
    recent = list(folder.load_each(folder.listings()[:_RECENT], lambda _: None))
    players: dict[str, str] = {}
    for name in (name for each in recent for seat in each.game.names for name in members(seat)):
        players.setdefault(name_key(name), name)
    return {
        "players": [*players.values()],
        "games": [
            {
                "id": each.id,
                "title": _title(each),
                "position": f"{position.totals(each.game)}. {position.describe_outcome(each.game)}",
            }
            for each in recent
        ],
        "form": rules_form.form(each.game.rules_as_agreed for each in recent),
    }


def _title(stored: Stored) -> str:
    began = f" at {stored.label.began:%H:%M}" if stored.label.began else ""
    return f"Game {stored.id}: {stored.game.rules.playing}, {stored.day}{began}"


def lines_for_page(lines: Iterable[Line]) -> list[Data]:
    return [each._asdict() for each in lines if each.tone not in (Tone.TYPING, Tone.POSITION)]


def refusal(problem: Refusal) -> Data:
    """Return a refusal as JSON: the whole message for programs, and its parts for the page."""
    reason = _reason_for_phone(problem)
    if isinstance(problem, Question) and problem.cards:
        reason = f"{answers.answer_about_cards(problem.cards, None)[0].text} {reason}"
    data = public_json.refusal(problem) | ({} if reason == problem.reason else {"error": reason})
    advice = [each._asdict() for each in problem.offers]
    return data | {"refusal": {"reason": reason, "advice": advice}}


def _reason_for_phone(problem: Refusal) -> str:
    """Return a refusal's reason without the files and commands that are no use to a guest."""
    match problem:
        case NoGame():
            return "No game is being played just now. The next one will appear here."
        case StorageError():
            return "The game's file can't be read or saved. Run scorekeeper on the computer."
    return problem.reason
