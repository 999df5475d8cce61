"""Entering what happens at the table in a stored game."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NamedTuple

from scorekeeper.game.objections import raise_any_objection
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.keeper.repeats import COMMANDS, Repeated, refuse_a_repeat
from scorekeeper.keeper.seen import Seen, Stale, is_fresh
from scorekeeper.keeper.starting import Started, known_games, rematch
from scorekeeper.notation.lines import insists, read_entry, read_without_objection, split_undo
from scorekeeper.notation.rematch_words import asks_for_a_rematch, rematch_words
from scorekeeper.notation.rule_words import KnownGames
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.format import Made
from scorekeeper.storage.gamefile import Stored


class Change(NamedTuple):
    """A game before and after a line. The revision is the same if there was nothing to record."""

    before: Game
    stored: Stored


def submit(
    folder: Folder,
    line: str,
    game_id: str | None = None,
    seen: Seen | None = None,
    request: str | None = None,
    place: str = COMMANDS,
) -> Change | Started:
    """Carry out a typed line: start a rematch if it asks for one, or else record it as an entry.

    The other arguments are as for `enter`.
    """
    words = rematch_words(line)
    if words is not None and asks_for_a_rematch(line, folder.load(game_id).game):
        return rematch(folder, game_id, seen, request, words)
    return enter(folder, line, game_id, seen, request, place)


def enter(
    folder: Folder,
    line: str,
    game_id: str | None = None,
    seen: Seen | None = None,
    request: str | None = None,
    place: str = COMMANDS,
) -> Change:
    """Record a typed line in a stored game, and return the game before and after. It is on disk by
    then.

    `game_id` is None for the current game. `seen` is the game and revision that the user had on
    screen: the line is refused if a change since then alters its meaning. `request` is a phone's id
    for this attempt, so that sending it twice records it once. `place` is where the line was
    typed; a line from no place, "", is never taken for a repeat.
    """
    folder.find(game_id)  # With no game, say so before making a folder to hold the lock.
    with folder.locked():
        file = folder.open(folder.find(game_id))
        stored = file.read()
        before, metadata = stored.game, stored.metadata
        if request and _is_saved(request, stored, seen, folder):
            return Change(before, stored)
        first, *instead = split_undo(line)
        known = known_games(folder)
        may_be_a_repeat = place and not instead and not insists(line, before)
        try:
            entry = _read_unless_stale(first, stored, seen, known)
        except (NotAllowed, NotUnderstood) as refusal:
            if may_be_a_repeat and not isinstance(refusal, Stale):
                refuse_a_repeat(line, place, stored, known)  # That may be why it does not fit.
            raise
        game = before.after(entry)
        if instead:
            game = game.after(read_entry(instead[0], game, known))
        elif entry.corrects and game.is_unchanged_from(before):
            return Change(before, stored)
        elif not insists(line, before):
            if may_be_a_repeat:
                refuse_a_repeat(line, place, stored, known)
            raise_any_objection(entry, before, game)

        made = {**metadata.made, game.revision: Made(place, int(time.time()))}
        metadata = metadata._replace(made=made)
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
    except (Stale, Repeated):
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
    if seen is None or is_fresh(seen, stored):
        return read_without_objection(line, now, known)
    if seen.names is None or seen.game_id != stored.id or not 0 <= seen.revision <= now.revision:
        raise Stale
    then = replay(now.setup, now.log[: seen.revision])
    if list(seen.names) != then.names:
        raise Stale
    meant, means = _meaning(line, then), _meaning(line, now)
    if meant != means:
        raise Stale
    return read_without_objection(line, now, known)


def _meaning(line: str, game: Game) -> object:
    """Return a value that stands for what a line would do in this game, or for why it is refused.

    Two of them are equal if the line means the same in two versions of a game.
    """
    try:
        return game.meaning(read_without_objection(line, game))
    except Refusal as refusal:
        return str(refusal)
