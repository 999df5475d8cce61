"""Changes made at the table: starting a game, and entering what happens in it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from random import choice
from typing import NamedTuple

from scorekeeper.game.refusals import NotAllowed, Refusal
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.game.table.rules import Options, Setup, agree, approved_players
from scorekeeper.notation.entries import read_entry
from scorekeeper.notation.names import read_name
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored


class Stale(NotAllowed):
    """The entry was meant for a state of the game that has since passed."""


class Seen(NamedTuple):
    """What was on show when an entry was made."""

    game_id: str
    revision: int

    @staticmethod
    def of(stored: Stored) -> "Seen":
        return Seen(stored.id, stored.game.revision)


class Change(NamedTuple):
    before: Game
    after: Stored


class Started(NamedTuple):
    stored: Stored
    set_aside: str | None  # the id of the unfinished game that was current


def enter(
    history: Folder, line: str, game_id: str | None = None, seen: Seen | None = None
) -> Change:
    """Record one entry. It is on disk by the time this returns."""
    history.find(game_id)  # With no game, say so before making a folder to hold the lock.
    with history.locked():
        file = history.open(history.find(game_id))
        stored = file.read()
        _require_unchanged(stored, seen)
        entry = read_entry(line, stored.game)
        game = stored.game.after(entry)
        file.append(entry, game.revision)
    return Change(stored.game, stored._replace(game=game))


def draw_up(names: Sequence[str], options: Options) -> Setup:
    """The setup for these players, with the first dealer drawn at random unless one is named."""
    players = approved_players(names)
    dealer = choice(players) if options.dealer is None else read_name(options.dealer, players)
    return agree(players, dealer, options)


def start(history: Folder, setup: Setup) -> Started:
    with history.locked():
        return _start(history, setup)


def rematch(history: Folder, game_id: str | None = None, seen: Seen | None = None) -> Started:
    history.find(game_id)
    with history.locked():
        stored = history.load(game_id)
        _require_unchanged(stored, seen)
        return _start(history, stored.game.rematch())


def resume(history: Folder, game_id: str) -> Stored:
    stored = history.load(game_id)
    with history.locked():
        history.make_current(stored)
    return stored


def _start(history: Folder, setup: Setup) -> Started:
    set_aside = _unfinished(history)
    stored = history.add(replay(setup), date.today())
    history.make_current(stored)
    return Started(stored, set_aside)


def _unfinished(history: Folder) -> str | None:
    with suppress(Refusal):  # No game, or a damaged one, is no reason not to start another.
        stored = history.load()
        if not stored.game.over:
            return stored.id
    return None


def _require_unchanged(stored: Stored, seen: Seen | None) -> None:
    if seen and seen != Seen.of(stored):
        raise Stale("Not recorded: the game was changed elsewhere. Look again, then re-enter it.")
