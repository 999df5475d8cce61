"""What the keeping link can post. Each action checks its JSON, and returns what there is to say."""

from collections.abc import Callable

from scorekeeper.game.names import unquoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.table.log import UndoOrRedo
from scorekeeper.keeper import play
from scorekeeper.keeper.play import Seen, Started, StartedBefore
from scorekeeper.notation.rule_words import read_rules
from scorekeeper.notation.text import tidy
from scorekeeper.report import position, replies
from scorekeeper.report.public_json import Data
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored

LONGEST_ID = 200

Action = Callable[[Folder, Data], list[Line]]


def enter(folder: Folder, body: Data) -> list[Line]:
    line, seen, request = body.get("entry"), _seen(body), _request(body)
    if not (isinstance(line, str) and seen):
        raise NotUnderstood('Send JSON like {"entry": "8H 10H", "game": "1", "revision": 0}.')
    with play.adding_offers(folder, line):
        done = play.submit(folder, line, seen=seen, request=request)
    if isinstance(done, Started):
        return _opening(done)
    fate = request and done.before == done.stored.game and _fate_of(request, done.stored, seen)
    return [fate] if fate else replies.reply(done.before, done.stored.game)


def _fate_of(request: str, stored: Stored, seen: Seen) -> Line | None:
    """What has become of a request that was saved before."""
    if seen.game_id != stored.id:
        return Line(f"That was saved in game {seen.game_id}.", Tone.WARNING)
    game = stored.game
    for revision, each in stored.label.requests.items():
        if each == request and revision:
            entry = game.log[revision - 1]
            if isinstance(entry, UndoOrRedo) or any(entry is other for other in game.in_force):
                return Line("Saved.")
            return Line("That was saved, but has since been undone.", Tone.WARNING)
    return None


def _opening(started: Started) -> list[Line]:
    game = started.stored.game
    if isinstance(started, StartedBefore):
        return [Line(f"That was done before. The table is at game {started.stored.id}.")]
    return position.warn_of_changed_rules(game.rules, started.last) + position.warn_of_short_stock(
        game
    )


def start(folder: Folder, body: Data) -> list[Line]:
    names, rules = _names(body.get("players")), body.get("rules") or ""
    if names is None or not isinstance(rules, str):
        raise NotUnderstood('Send JSON like {"players": ["Ann", "Bob"], "rules": "to 10"}.')
    options = read_rules(tidy(rules), names, play.known_games(folder))
    setup = play.make_setup(folder, list(map(unquoted, names)), options)
    return _opening(play.start(folder, setup, request=_request(body)))


def resume(folder: Folder, body: Data) -> list[Line]:
    stored = play.resume(folder, str(body.get("to")), _seen(body))
    return [Line(f"Back to game {stored.id}, from {stored.day}.")]


def take_back(folder: Folder, body: Data) -> list[Line]:
    play.take_back(folder, str(body.get("game")))
    return [Line("The new game is taken back.")]


def _seen(body: Data) -> Seen | None:
    match body:
        case {"game": str(game_id), "revision": int(revision)}:
            return Seen(game_id, revision, _names(body.get("names")))
    return None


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
