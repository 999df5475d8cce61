"""Under each link: the page, the state of the game, and a place to post entries."""

import json
import mimetypes
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from anyio import to_thread
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.keeper import play as table
from scorekeeper.keeper.play import Seen, Stale
from scorekeeper.notation.text import without_comment
from scorekeeper.report import data, position, replies
from scorekeeper.report.board import board
from scorekeeper.report.data import Data
from scorekeeper.storage.folder import Folder, NoGame
from scorekeeper.storage.gamefile import StorageError, Stored
from scorekeeper.web.access import Access
from scorekeeper.web.links import Links

LARGEST_REQUEST = 16_000  # bytes: room for the longest line, even with every character escaped

_STATUS = {NotUnderstood: 400, Stale: 409, StorageError: 503, Refusal: 422}

# Windows may have these down as plain text, and browsers won't run a module that says so.
mimetypes.add_type("text/javascript", ".js")


def build_app(history: Folder, links: Links) -> ASGIApp:
    routes = [
        Route("/state", get_state),
        Route("/entries", post_entry, methods=["POST"]),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    app = Starlette(
        routes=[Mount("/{token}", routes=routes)],
        exception_handlers={Refusal: _refuse, HTTPException: _refuse},
    )
    app.state.history = history
    return Access(app, links)


def get_state(request: Request) -> Response:
    """Pages ask a few times a second, so an answer they already have is not sent again."""
    try:
        shown = _shown(request, request.app.state.history.load())
    except (NoGame, StorageError) as refusal:
        shown = {"game": None, "error": _for_a_phone(refusal)}
    tag = _tag(shown)
    if request.headers.get("if-none-match") == tag["ETag"]:
        return Response(status_code=304, headers=tag)
    return _json(shown, headers=tag)


async def post_entry(request: Request) -> Response:
    if not request.state.keeps_score:
        raise HTTPException(403, "This link is for watching. Ask for the one that keeps score.")
    line, seen = _read_entry(await _body(request))
    # Abandoned on Ctrl-C, which must not wait for a lock.
    return await to_thread.run_sync(_enter, request, line, seen, abandon_on_cancel=True)


def _enter(request: Request, line: str, seen: Seen) -> Response:
    history = request.app.state.history
    if without_comment(line).lower() == "rematch":
        started = table.rematch(history, seen=seen)
        stored, said = started.stored, position.opening(started)
    else:
        before, stored = table.enter(history, line, seen=seen)
        said = replies.reply(before, stored.game)
    shown = _shown(request, stored)
    return _json(shown | {"said": [each._asdict() for each in said]}, headers=_tag(shown))


async def _body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_REQUEST:
            raise HTTPException(413, "That is too long for an entry. Shorten it.")
    return body


def _read_entry(body: bytes) -> tuple[str, Seen]:
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case {"entry": str(line), "game": str(game_id), "revision": int(revision)}:
                return line, Seen(game_id, revision)
    raise NotUnderstood('Send JSON like {"entry": "8H 10H", "game": "1", "revision": 0}.')


def _shown(request: Request, stored: Stored) -> Data:
    return {
        "game": stored.id,
        "revision": stored.game.revision,
        "keeps_score": request.state.keeps_score,
        "state": data.state(stored.game),
        "board": board(stored.game),
    }


def _tag(shown: Data) -> dict[str, str]:
    """Not the revision alone, since a rename changes a game without adding to its log."""
    return {"ETag": f'"{sha256(json.dumps(shown).encode()).hexdigest()}"'}


def _refuse(_: Request, problem: Exception) -> Response:
    if isinstance(problem, HTTPException):
        return _json({"error": problem.detail}, problem.status_code)
    status = next(status for kind, status in _STATUS.items() if isinstance(problem, kind))
    return _json({"error": _for_a_phone(problem)}, status)


def _for_a_phone(problem: Exception) -> str:
    """The terminal's messages name its files and commands, which are no use to a guest."""
    match problem:
        case NoGame():
            return "No game has been started. It will appear here as soon as one is."
        case StorageError():
            return "The game's file can't be read or saved. Run scorekeeper on the computer."
    return str(problem)


def _json(content: Data, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    # Not JSONResponse, which fails on half a surrogate pair quoted back in a refusal.
    return Response(json.dumps(content), status, headers, "application/json")
