"""What the keeping link can post. Each action checks its JSON, and returns what there is to say."""

from collections.abc import Callable
from contextlib import nullcontext

from scorekeeper.game.names import unquoted
from scorekeeper.game.objections import Objection
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.table.log import UndoOrRedo
from scorekeeper.keeper import play, starting
from scorekeeper.keeper.seen import Seen
from scorekeeper.keeper.starting import Started, StartedBefore
from scorekeeper.notation.lines import split_undo
from scorekeeper.notation.rule_words import read_rules
from scorekeeper.notation.text import tidy
from scorekeeper.offers.second_readings import offers_to_swap, second_readings
from scorekeeper.report import new_game, replies
from scorekeeper.report.public_json import Data
from scorekeeper.report.sentences import Line, Tone, offering
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored

LONGEST_ID = 200

Action = Callable[[Folder, Data], list[Line]]


def enter(folder: Folder, body: Data) -> list[Line]:
    """Record the line in a posted request, and return what to say about it.

    A line that the page made from a key has one meaning, so its refusal gets no guessed offers.
    """
    line, seen, request = body.get("entry"), _seen(body), _request_id(body)
    if not (isinstance(line, str) and seen):
        raise NotUnderstood('Send JSON like {"entry": "8H 10H", "game": "1", "revision": 0}.')
    place = str(body.get("place") or "")[:LONGEST_ID]
    try:
        with nullcontext() if body.get("by_key") else play.adding_offers(folder, line):
            done = play.submit(folder, line, seen=seen, request=request, place=place)
    except Objection as objection:
        objection.offers = second_readings(objection.entry, folder.load().game)
        raise
    if isinstance(done, Started):
        return _notes_on_new_game(done)
    before, game = done.before, done.stored.game
    if (
        request
        and before == game
        and (fate := _describe_earlier_request(request, done.stored, seen))
    ):
        return [fate]
    swaps = [] if body.get("by_key") and game.variant.has_claims else offers_to_swap(before, game)
    return replies.reply(before, game) + [
        offering(f"Or instead: {each.effect}", each.line) for each in swaps
    ]


def steps_in(body: Data) -> int:
    """Return how many revisions a posted request adds to a game: two for "undo; Bob 6", or one.

    The page takes any more than that for somebody else's.
    """
    return len(split_undo(str(body.get("entry", ""))))


def _describe_earlier_request(request: str, stored: Stored, seen: Seen) -> Line | None:
    """Return a message on what became of a request that a phone has sent again: saved, or saved and
    since undone.

    It is None if the request was never saved.
    """
    if seen.game_id != stored.id:
        return Line(f"That was saved in game {seen.game_id}.", Tone.WARNING)
    game = stored.game
    for revision, each in stored.metadata.requests.items():
        if each == request and revision:
            entry = game.log[revision - 1]
            if isinstance(entry, UndoOrRedo) or any(entry is other for other in game.in_force):
                return Line("Saved.")
            return Line("That was saved, but has since been undone.", Tone.WARNING)
    return None


def _notes_on_new_game(started: Started) -> list[Line]:
    """Return any warnings about a game that has just been started.

    If the phone's request was a repeat, and so started nothing, it says that instead.
    """
    game = started.stored.game
    if isinstance(started, StartedBefore):
        return [Line(f"That was done before. The table is at game {started.stored.id}.")]
    return [
        *new_game.warn_of_changed_rules(game.rules, started.last),
        *new_game.advice_for_table(game),
        *new_game.offer_house_rules(started.house_rules, game),
        *new_game.offer_known_names(started.near_names),
    ]


def start(folder: Folder, body: Data) -> list[Line]:
    """Start the game in a posted request, and return any warnings about it."""
    names, rules = _names(body.get("players")), body.get("rules") or ""
    if names is None or not isinstance(rules, str):
        raise NotUnderstood('Send JSON like {"players": ["Ann", "Bob"], "rules": "to 10"}.')
    options = read_rules(tidy(rules), names, starting.known_games(folder))
    setup = starting.make_setup(folder, list(map(unquoted, names)), options)
    return _notes_on_new_game(starting.start(folder, setup, request=_request_id(body)))


def resume(folder: Folder, body: Data) -> list[Line]:
    stored = starting.resume(folder, str(body.get("to")), _seen(body))
    return [Line(f"Back to game {stored.id}, from {stored.day}.")]


def take_back(folder: Folder, body: Data) -> list[Line]:
    starting.take_back(folder, str(body.get("game")))
    return [Line("The new game is taken back.")]


def _seen(body: Data) -> Seen | None:
    """Return which game and revision the sender had on show, or None if they did not say."""
    match body:
        case {"game": str(game_id), "revision": int(revision)}:
            return Seen(game_id, revision, _names(body.get("names")))
    return None


def _names(value: object) -> list[str] | None:
    return (
        value if isinstance(value, list) and all(isinstance(each, str) for each in value) else None
    )


def _request_id(body: Data) -> str | None:
    """Return the id in a posted request, or None. Refuse one that is not a short string."""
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
