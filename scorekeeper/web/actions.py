"""What the keeping link can post. Each action checks its JSON, and returns what there is to say."""

from collections.abc import Callable

from scorekeeper.game.names import unquoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.keeper import play
from scorekeeper.keeper.play import Seen, Started
from scorekeeper.notation.rule_words import read_changes
from scorekeeper.notation.text import tidy
from scorekeeper.report import position, replies
from scorekeeper.report.public_json import Data
from scorekeeper.report.sentences import Line
from scorekeeper.storage.folder import Folder

LONGEST_ID = 200

Action = Callable[[Folder, Data], list[Line]]


def enter(folder: Folder, body: Data) -> list[Line]:
    match body:
        case {"entry": str(line), "game": str(game_id), "revision": int(revision)}:
            seen = Seen(game_id, revision, _names(body.get("names")))
        case _:
            raise NotUnderstood('Send JSON like {"entry": "8H 10H", "game": "1", "revision": 0}.')
    request = _request(body)
    with play.offering(folder, line):
        done = play.submit(folder, line, seen=seen, request=request)
    if isinstance(done, Started):
        game = done.stored.game
        return position.changed_rules(game.rules, done.last) + position.short_stock(game)
    if request in done.stored.label.requests.values() and done.before == done.stored.game:
        return [Line("Saved.")]
    return replies.reply(done.before, done.stored.game)


def start(folder: Folder, body: Data) -> list[Line]:
    names, rules = _names(body.get("players")), body.get("rules") or ""
    if names is None or not isinstance(rules, str):
        raise NotUnderstood('Send JSON like {"players": ["Ann", "Bob"], "rules": "to 10"}.')
    options = read_changes(tidy(rules), names, play.known_in(folder))
    game = play.start(
        folder, play.draw_up(folder, list(map(unquoted, names)), options), request=_request(body)
    ).stored.game
    return position.short_stock(game) + position.doubts(options.rules, game.rules)


def resume(folder: Folder, body: Data) -> list[Line]:
    stored = play.resume(folder, str(body.get("game")))
    return [Line(f"Back to game {stored.id}, from {stored.day}.")]


def take_back(folder: Folder, body: Data) -> list[Line]:
    play.take_back(folder, str(body.get("game")))
    return [Line("The new game is taken back.")]


def _names(value: object) -> list[str] | None:
    return (
        value if isinstance(value, list) and all(isinstance(each, str) for each in value) else None
    )


def _request(body: Data) -> str | None:
    request = body.get("id")
    if request is not None and not (isinstance(request, str) and 0 < len(request) <= LONGEST_ID):
        raise NotUnderstood(f"An id is a string of 1 to {LONGEST_ID} characters.")
    return request


ROUTES: dict[str, Action] = {
    "entries": enter,
    "games": start,
    "resume": resume,
    "take-back": take_back,
}
