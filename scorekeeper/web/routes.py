"""Under each link: the page, the state of the game, and for the keeper, the ways to change it."""

import json
import mimetypes
from collections.abc import Awaitable, Callable
from contextlib import suppress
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
from scorekeeper.keeper.seen import Stale
from scorekeeper.notation.words import read_count
from scorekeeper.report.public_json import Data
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import StorageError
from scorekeeper.web import actions, responses
from scorekeeper.web.access import Access

LARGEST_REQUEST = 16_000  # bytes: room for the longest line, even with every character escaped

_STATUS = {NotUnderstood: 400, Stale: 409, StorageError: 503, Refusal: 422}

# Windows' registry may have these down as something else, and browsers would then refuse them.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def build_app(folder: Folder) -> ASGIApp:
    """Return the web application that serves this data folder to those who have a link."""
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    routes = [
        Route("/state", get_state),
        Route("/history", get_history),
        Route("/names", get_names),
        Route("/terms", get_terms),
        Route("/answers", get_answers),
        *(
            Route(f"/{name}", _post_handler(action), methods=["POST"])
            for name, action in actions.ROUTES.items()
        ),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    app = Starlette(
        routes=[Mount("/{token}", routes=routes)],
        exception_handlers={Refusal: _refuse, HTTPException: _refuse},
    )
    app.state.folder = folder
    return Access(app, folder)


def get_state(request: Request, extra: Data | None = None) -> Response:
    """Answer with the current game and any `extra` keys, or with 304 if the page has it already."""
    folder = request.app.state.folder
    tag = {
        "ETag": responses.etag(folder)
    }  # Before the game is read, so that it is never the newer.
    if extra is None and request.headers.get("if-none-match") == tag["ETag"]:
        return Response(status_code=304, headers=tag)
    return _json(
        responses.state(folder, keeps_score=request.state.keeps_score) | (extra or {}), headers=tag
    )


def get_history(request: Request) -> Response:
    _require_keeper(request)
    return _json(responses.history(request.app.state.folder))


def get_names(request: Request) -> Response:
    _require_keeper(request)
    return _json(responses.names_in(request.query_params.get("text", "")))


def get_terms(request: Request) -> Response:
    """Answer with the rules that a new game would have, in words, for the form to read back."""
    _require_keeper(request)
    query = request.query_params
    players = query.get("players", "").splitlines()
    return _json(responses.read_back(query.get("rules", ""), players, request.app.state.folder))


def get_answers(request: Request) -> Response:
    _require_keeper(request)
    number = read_count(request.query_params.get("round", "")) or 0
    return _json(responses.answers_in_round(number, request.app.state.folder))


def _post_handler(action: actions.Action) -> Callable[[Request], Awaitable[Response]]:
    """Return a handler that runs this action for the keeping link, and answers with the state."""

    def act(request: Request, body: Data) -> Response:
        """Run the action, and answer with what it said and the new state."""
        said = responses.lines_for_page(action(request.app.state.folder, body))
        return get_state(request, {"said": said, "steps": actions.steps_in(body)})

    async def post(request: Request) -> Response:
        """Check that the sender keeps score, and run the action in a thread."""
        _require_keeper(request)
        # Abandoned on Ctrl-C, which must not wait for a lock.
        return await to_thread.run_sync(
            act, request, await _read_body(request), abandon_on_cancel=True
        )

    return post


def _require_keeper(request: Request) -> None:
    if not request.state.keeps_score:
        raise HTTPException(403, "This link is for watching. Ask for the one that keeps score.")


async def _read_body(request: Request) -> Data:
    """Return a request's JSON object, or an empty one if it has none. Refuse a large body."""
    # Not Starlette's own limit, whose refusal is plain text where programs are promised JSON.
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_REQUEST:
            raise HTTPException(413, "That is too long for an entry. Shorten it.")
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(body), dict):
            return data
    return {}


def _refuse(request: Request, problem: Exception) -> Response:
    """Answer a refusal or an HTTP error with JSON and the status that suits it."""
    if isinstance(problem, HTTPException):
        return _json({"error": problem.detail}, problem.status_code)
    assert isinstance(problem, Refusal)
    status = next(status for kind, status in _STATUS.items() if isinstance(problem, kind))
    return _json(responses.refusal(problem, request.app.state.folder), status)


def _json(content: Data, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    # Not JSONResponse, which fails on half a surrogate pair quoted back in a refusal.
    return Response(json.dumps(content), status, headers, "application/json")
