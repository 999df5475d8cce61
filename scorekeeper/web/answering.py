"""What the page can ask, and the answer to each request, as a plain function.

The server calls it, and so does the app on a phone alone. It knows nothing of either.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.keeper.seen import Stale
from scorekeeper.notation.words import read_count
from scorekeeper.report.public_json import Data
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import StorageError
from scorekeeper.web import actions, responses, rules_form

Query = Mapping[str, str]

_STATUS = {NotUnderstood: 400, Stale: 409, StorageError: 503, Refusal: 422}


class Request(NamedTuple):
    method: str
    route: str
    query: Query = {}  # noqa: RUF012
    body: Data = {}  # noqa: RUF012
    tag: str | None = None  # of the state that the page has already
    keeps_score: bool = True


class Response(NamedTuple):
    status: int
    body: Data | None = None
    tag: str | None = None


class Routes(NamedTuple):
    """What whoever keeps score can ask, and can do. Anybody can ask for the state."""

    queries: Mapping[str, Callable[[Folder, Query], Data]]
    actions: Mapping[str, actions.Action]


def _answers(folder: Folder, query: Query) -> Data:
    return responses.answers_in_round(read_count(query.get("round", "")) or 0, folder)


ROUTES = Routes(
    {
        "history": lambda folder, _: responses.history(folder),
        "names": lambda _, query: responses.names_in(query.get("text", "")),
        "saved": lambda folder, query: responses.saved_requests(query, folder),
        "new-game": rules_form.form_for_a_new_game,
        "rules": rules_form.form_for_this_game,
        "answers": _answers,
        "champion": lambda folder, query: responses.champion_of(query.get("period", ""), folder),
    },
    actions.ROUTES,
)


def answer(folder: Folder, request: Request, routes: Routes = ROUTES) -> Response:
    """Return the answer to a request about the games in this folder. A refusal is an answer too."""
    is_a_post = request.method == "POST"
    if request.route == "state" and not is_a_post:
        return _state(folder, request)
    if request.route not in (routes.actions if is_a_post else routes.queries):
        return Response(404, {"error": "There is no such route."})
    if not request.keeps_score:
        why = "This link is for watching. Ask for the one that keeps score."
        return Response(403, {"error": why})
    try:
        if not is_a_post:
            return Response(200, routes.queries[request.route](folder, request.query))
        said = responses.lines_for_page(routes.actions[request.route](folder, request.body))
    except Refusal as refusal:
        status = next(status for kind, status in _STATUS.items() if isinstance(refusal, kind))
        return Response(status, responses.refusal(refusal, folder))
    return _state(folder, request, {"said": said, "steps": actions.steps_in(request.body)})


def _state(folder: Folder, request: Request, news: Data | None = None) -> Response:
    """Return the current game with any `news`, or no body if the page has that already."""
    tag = responses.etag(folder)  # Before the game is read, so that it is never the newer.
    if news is None and request.tag == tag:
        return Response(304, None, tag)
    return Response(
        200, responses.state(folder, keeps_score=request.keeps_score) | (news or {}), tag
    )
