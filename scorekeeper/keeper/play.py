"""Changes made at the table: starting a game, and entering what happens in it."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime, time
from random import choice
from typing import NamedTuple

from scorekeeper.game.names import Person, find_name, members
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.rules.choosing import (
    Options,
    check_players,
    complete_rules,
    game_key,
    is_red_dog,
)
from scorekeeper.game.rules.declared import Rules, Setup
from scorekeeper.game.rules.kinds import Values
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.notation.lines import read_entry, split_undo
from scorekeeper.notation.players import read_person
from scorekeeper.notation.rematch_words import asks_for_a_rematch, read_rematch, rematch_words
from scorekeeper.notation.rule_words import KnownGames, rules_to_remember, usual_rules
from scorekeeper.notation.words import are_one_name
from scorekeeper.storage.folder import Folder, listing_of
from scorekeeper.storage.format import Metadata
from scorekeeper.storage.gamefile import Stored

_RECENT_GAMES = 200


class Stale(NotAllowed):
    """The entry was meant for a state of the game that has since passed."""

    def __init__(self) -> None:
        super().__init__("Not recorded: the game has moved on since this was begun. Look again.")


class Seen(NamedTuple):
    """What was on show when an entry was begun.

    With the names, the entry survives any change that leaves its meaning alone. They are needed
    because a rename changes a game without adding to its log.
    """

    game_id: str
    revision: int
    names: Sequence[str] | None = None

    @staticmethod
    def of(stored: Stored) -> "Seen":
        return Seen(stored.id, stored.game.revision, stored.game.names)


class Change(NamedTuple):
    """A game before and after a line. The revision is the same if there was nothing to record."""

    before: Game
    stored: Stored


class Started(NamedTuple):
    stored: Stored
    set_aside: str | None  # the id of the unfinished game that was current
    last: Rules | None = None  # how the game began of which this is a rematch
    near_names: Mapping[str, str] = {}  # each new name that is like a known one, and that one


class StartedBefore(Started):
    """The request had been met already, so nothing was started."""


def new_identity() -> str:
    return os.urandom(16).hex()


def submit(
    folder: Folder,
    line: str,
    game_id: str | None = None,
    seen: Seen | None = None,
    request: str | None = None,
) -> Change | Started:
    """Carry out a typed line: start a rematch if it asks for one, or else record it as an entry.

    The other arguments are as for `enter`.
    """
    words = rematch_words(line)
    if words is not None and asks_for_a_rematch(line, folder.load(game_id).game):
        return rematch(folder, game_id, seen, request, words)
    return enter(folder, line, game_id, seen, request)


def enter(
    folder: Folder,
    line: str,
    game_id: str | None = None,
    seen: Seen | None = None,
    request: str | None = None,
) -> Change:
    """Record a typed line in a stored game, and return the game before and after. It is on disk by
    then.

    `game_id` is None for the current game. `seen` is the game and revision that the user had on
    screen: the line is refused if a change since then alters its meaning. `request` is a phone's id
    for this attempt, so that sending it twice records it once.
    """
    folder.find(game_id)  # With no game, say so before making a folder to hold the lock.
    with folder.locked():
        file = folder.open(folder.find(game_id))
        stored = file.read()
        before, metadata = stored.game, stored.metadata
        if request and _is_saved(request, stored, seen, folder):
            return Change(before, stored)
        first, *instead = split_undo(line)
        game = before.after(_read_unless_stale(first, stored, seen, known_games(folder)))
        if instead:
            game = game.after(read_entry(instead[0], game, known_games(folder)))
        elif game.log[-1].corrects and game.is_unchanged_from(before):
            return Change(before, stored)
        if request:
            metadata = metadata._replace(requests={**metadata.requests, game.revision: request})
        stored = stored._replace(game=game, metadata=metadata)
        if instead:
            file.write(game, metadata)
        else:
            file.append(stored)
    return Change(before, stored)


@contextmanager
def adding_offers(
    folder: Folder, line: str, game_id: str | None = None, command_help: Mapping[str, str] = {}
) -> Iterator[None]:
    """Wrap a `with` block that enters `line`. If it raises a refusal, add offers of what the line
    may have meant.

    `command_help` has the prompt's commands that may be offered too.
    """
    try:
        yield
    except Stale:
        raise
    except (NotAllowed, NotUnderstood) as refusal:
        from scorekeeper.offers.finding import advise  # Most lines never need it loaded.

        with suppress(Refusal):
            advise(refusal, line, folder.load(game_id).game, command_help)
        raise


def _is_saved(request: str, stored: Stored, seen: Seen | None, folder: Folder) -> bool:
    """Return whether a phone's request with this id has been saved already.

    It is looked for in the `stored` game, and then in the game that the phone had `seen`.
    """
    if seen and seen.game_id != stored.id and request not in stored.metadata.requests.values():
        with suppress(Refusal):
            stored = folder.load(seen.game_id)
    return request in stored.metadata.requests.values()


def _read_unless_stale(line: str, stored: Stored, seen: Seen | None, known: KnownGames) -> Entry:
    """Return the entry that a line means in the `stored` game.

    Raise Stale if it meant something else in the version that the user had on screen, which is
    `seen`.
    """
    now = stored.game
    if seen is None or _is_fresh(seen, stored):
        return read_entry(line, now, known)
    if seen.names is None or seen.game_id != stored.id or not 0 <= seen.revision <= now.revision:
        raise Stale
    then = replay(now.setup, now.log[: seen.revision])
    if list(seen.names) != then.names:
        raise Stale
    meant, means = _meaning(line, then), _meaning(line, now)
    if meant != means:
        raise Stale
    return read_entry(line, now, known)


def _meaning(line: str, game: Game) -> object:
    """Return a value that stands for what a line would do in this game, or for why it is refused.

    Two of them are equal if the line means the same in two versions of a game.
    """
    try:
        return game.meaning(read_entry(line, game))
    except Refusal as refusal:
        return str(refusal)


def _is_fresh(seen: Seen, stored: Stored) -> bool:
    same_names = seen.names is None or list(seen.names) == stored.game.names
    return same_names and (seen.game_id, seen.revision) == (stored.id, stored.game.revision)


def make_setup(folder: Folder, names: Sequence[str], options: Options) -> Setup:
    """Return the setup for these players, with a random first dealer unless one is named.

    A card game that has been played before starts from the rules that it last had.
    """
    players = check_players(names, options.playing)
    if options.dealer is None:
        dealer = choice([Person(seat, at) for seat in players for at in range(len(members(seat)))])
    else:
        dealer = read_person(options.dealer, players)
    if options.more:
        raise NotUnderstood("Say how many rounds there are to be in all.")
    if habit := last_rules(folder, options.playing):
        options = Options(habit) | options | Options.of(playing=habit["playing"])
    return Setup(
        players, dealer.seat, complete_rules(options.rules, len(players)), dealer.member or 0
    )


def last_rules(folder: Folder, playing: str | None) -> Values | None:
    """Return the rules that this card game last had. It is None for Red Dog or a new game."""
    if playing is None or is_red_dog(playing):
        return None
    for stored in folder.load_each(folder.listings(), lambda _: None):
        if game_key(stored.game.rules.playing) == game_key(playing):
            return rules_to_remember(stored.game.rules_as_agreed)
    return None


def known_games(folder: Folder) -> KnownGames:
    return lambda name: usual_rules(name) or last_rules(folder, name)


def start(
    folder: Folder, setup: Setup, day: date | None = None, request: str | None = None
) -> Started:
    """Store a new game, dated `day` or today, and make it the current one.

    `request` is a phone's id for this attempt. If that has started a game before, no second one is
    started.
    """
    near_names = find_near_names(folder, setup.players)
    with folder.locked():
        started = _already_started(request, folder) or _start(folder, setup, day, request)
    return started._replace(near_names=near_names)


def find_near_names(folder: Folder, seats: Sequence[str]) -> dict[str, str]:
    """Return new players' names that may be misspellings, each mapped to the known name, such as
    {"Stephen": "Steven"}.

    Known names come from recent games only.
    """
    here = [name for seat in seats for name in members(seat)]
    new, absent = list(here), dict[str, None]()
    for stored in folder.load_each(folder.listings()[:_RECENT_GAMES], lambda _: None):
        played = [name for seat in stored.game.names for name in members(seat)]
        new = [name for name in new if not find_name(name, played)]
        if not new:
            break
        absent |= dict.fromkeys(name for name in played if not find_name(name, here))
    pairs = [(name, known) for name in new for known in absent if are_one_name(name, known)]
    return dict(reversed(pairs))  # The one who played last is kept.


def rematch(
    folder: Folder,
    game_id: str | None = None,
    seen: Seen | None = None,
    request: str | None = None,
    words: str = "",
) -> Started:
    """Start another game with the seats and rules of this one, and any other rules in `words`.

    It is refused if the game has changed since the user had it on screen (`seen`). A phone's
    `request` id that has been used before starts nothing more.
    """
    folder.find(game_id)
    with folder.locked():
        if started := _already_started(request, folder):
            return started
        stored = folder.load(game_id)
        if seen and not _is_fresh(seen, stored):
            raise Stale
        setup = read_rematch(words, stored.game, known_games(folder))
        started = _start(folder, setup, None, request)
        return started if words else started._replace(last=stored.game.setup.rules)


def _already_started(request: str | None, folder: Folder) -> Started | None:
    """Return the current game if this request has started one before, or else None."""
    if request and request in folder.started:
        return StartedBefore(folder.load(), None)
    with suppress(Refusal):  # A crash can come between starting a game and noting its request.
        if request in (stored := folder.load()).metadata.requests.values():
            return StartedBefore(stored, None)
    return None


def _start(folder: Folder, setup: Setup, day: date | None, request: str | None) -> Started:
    """Store a new game and make it the current one. The caller holds the lock."""
    previous = set_aside = None
    with suppress(Refusal):  # No game, or a damaged one, is no reason not to start another.
        current = folder.load()
        previous, set_aside = current.file_name, None if current.game.over else current.id
    requests = {0: request} if request else {}
    now = datetime.now()
    began = time(now.hour, now.minute) if day in (None, now.date()) else None
    metadata = Metadata(day or now.date(), new_identity(), None, previous, requests, began=began)
    stored = folder.add(replay(setup), metadata)
    folder.make_current(stored.file_name)
    if request:
        folder.started.add(request)
    return Started(stored, set_aside)


def resume(folder: Folder, game_id: str, seen: Seen | None = None) -> Stored:
    """Make this game the current one.

    Refuse if the current game has changed since the user had it on screen (`seen`).
    """
    stored = folder.load(game_id)
    with folder.locked():
        if seen and folder.find().id != stored.id and not _is_fresh(seen, folder.load()):
            raise Stale
        folder.make_current(stored.file_name)
    return stored


def can_take_back(folder: Folder, stored: Stored) -> bool:
    previous = listing_of(stored.metadata.previous or "")
    return not stored.game.log and previous in folder.listings()


def take_back(folder: Folder, game_id: str) -> Stored:
    """Delete a new game in which nothing has been entered, and return to the one before it."""
    with folder.locked():
        stored = folder.load()
        if stored.id != game_id and game_id not in (each.id for each in folder.listings()):
            return stored  # It has been done already.
        if stored.id != game_id or not can_take_back(folder, stored):
            raise Stale
        dropped = folder.find()
        folder.make_current(str(stored.metadata.previous))
        folder.remove(dropped)
        return folder.load()
