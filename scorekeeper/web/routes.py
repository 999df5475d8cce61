"""The server's side of each link: the page's files, and its requests passed on to be answered."""

import json
import mimetypes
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

from scorekeeper.report.public_json import Data
from scorekeeper.storage.folder import Folder
from scorekeeper.web import answering
from scorekeeper.web.access import Access

LARGEST_REQUEST = 16_000  # bytes: room for the longest line, even with every character escaped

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

    async def pass_on(request: Request) -> Response:
        asked = answering.Request(
            request.method,
            request.url.path.rpartition("/")[2],
            request.query_params,
            await _read_body(request) if request.state.keeps_score else {},
            request.headers.get("if-none-match"),
            request.state.keeps_score,
        )
        # Abandoned on Ctrl-C, which must not wait for a lock.
        answer = await to_thread.run_sync(answering.answer, folder, asked, abandon_on_cancel=True)
        return _response(answer)

    routes = [
        *(Route(f"/{name}", pass_on) for name in ["state", *answering.ROUTES.queries]),
        *(Route(f"/{name}", pass_on, methods=["POST"]) for name in answering.ROUTES.actions),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    app = Starlette(
        routes=[Mount("/{token}", routes=routes)], exception_handlers={HTTPException: _refuse}
    )
    return Access(app, folder)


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


def _refuse(_: Request, problem: Exception) -> Response:
    assert isinstance(problem, HTTPException)
    return _response(answering.Response(problem.status_code, {"error": problem.detail}))


def _response(answer: answering.Response) -> Response:
    headers = {"ETag": answer.tag} if answer.tag else None
    if answer.body is None:
        return Response(None, answer.status, headers)
    # Not JSONResponse, which fails on half a surrogate pair quoted back in a refusal.
    return Response(json.dumps(answer.body), answer.status, headers, "application/json")
