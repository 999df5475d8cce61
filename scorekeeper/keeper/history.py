"""The history as a whole: picking games from it, renaming and deleting."""

from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple

from scorekeeper.files.contents import Progress, silently
from scorekeeper.game.names import TEAM_SIGN, check_name, find_name, members, unquoted
from scorekeeper.game.phrases import counted, quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.rules.choosing import game_key
from scorekeeper.game.table.replay import Game, newcomers
from scorekeeper.keeper.deletions import note_deleted
from scorekeeper.notation.dates import Period, tonight
from scorekeeper.notation.players import read_name
from scorekeeper.notation.rule_words import usual_game_name
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import StorageError, Stored

OnDamage = Callable[[Refusal], None]

_A_DAY = timedelta(1)


class Renamed(NamedTuple):
    old: str
    new: str
    games: int
    merged: bool

    @property
    def question(self) -> str:
        games = counted(self.games, "game")
        return f"{self.new} has played too. Make {self.old}'s {games} {self.new}'s, as one person?"

    @property
    def summary(self) -> str:
        said = f"{self.old} is now {self.new} in {counted(self.games, 'game')}."
        return f"{said} Their records are merged." if self.merged else said


def games_in(
    folder: Folder,
    on_damage: OnDamage,
    period: Period | None = None,
    playing: str | None = None,
    progress: Progress = silently,
) -> Iterator[Stored]:
    """Yield the stored games, newest first: all, or those of a period or of one card game."""
    # Before format 5, the file of a game begun after midnight was named by the calendar's date.
    named = period and Period(period.first, min(period.last, date.max - _A_DAY) + _A_DAY)
    for stored in folder.load_each(progress(folder.listings(named), "Reading games"), on_damage):
        is_wanted = not playing or is_of_card_game(stored.game, playing)
        if is_wanted and (period is None or stored.day in period):
            yield stored


def is_of_card_game(game: Game, playing: str) -> bool:
    """Return whether a game is of this card game, under its full name or a short one."""
    one, other = (usual_game_name(name) or name for name in (game.rules.playing, playing))
    return game_key(one) == game_key(other)


def tonights_results(folder: Folder, stored: Stored) -> list[Game]:
    """Return tonight's games that have a winner, or none unless `stored` ended tonight."""
    night = tonight(datetime.now())
    if not (stored.game.over and stored.day in night):
        return []
    return [each.game for each in games_in(folder, lambda _: None, night) if each.game.winners]


def rename(
    folder: Folder,
    typed_old: str,
    typed_new: str,
    on_damage: OnDamage,
    agrees_to: Callable[[Renamed], bool] = lambda _: True,
) -> Renamed:
    """Rename a player in every stored game, merging them with anybody who has the new name.

    A merge can't be undone by another rename, so it goes ahead only if the user `agrees_to` it, and
    a copy of each game is kept. Each game is saved whole, so an interrupted rename can simply be
    run again.
    """
    new, listings = check_name(unquoted(typed_new)), folder.listings()
    tables = {
        listing: _everyone_in(stored.game)
        for listing in listings
        for stored in folder.load_each([listing], on_damage)
    }
    everyone = list(dict.fromkeys(name for names in tables.values() for name in names))
    old = _read_whole_name(typed_old, everyone)
    theirs = {listing: names for listing, names in tables.items() if find_name(old, names)}
    for listing, names in theirs.items():
        _require_apart(old, new, names, listing.id)

    merged = find_name(new, everyone) is not None and not find_name(new, [old])
    renamed = Renamed(old, new, len(theirs), merged)
    if merged and not agrees_to(renamed):
        raise NotAllowed("Nothing was renamed.")

    for listing in theirs:
        with folder.locked():
            file = folder.open(listing)
            stored = file.read()
            _require_apart(old, new, _everyone_in(stored.game), listing.id)
            if merged:
                folder.keep_a_copy(listing)
            file.write(stored.game.renamed(_renaming_for(stored.game, old, new)), stored.metadata)
    return renamed


def _everyone_in(game: Game) -> list[str]:
    """Return every seat and person in a game, even those whom a redo would bring back."""
    return _with_members([*game.names, *newcomers(game.undone)])


def _with_members(seats: list[str]) -> list[str]:
    return list(dict.fromkeys([*seats, *(name for seat in seats for name in members(seat))]))


def _renaming_for(game: Game, old: str, new: str) -> dict[str, str]:
    """Return the old and new names that rename a player in one game, and in any team of theirs.

    If the game's log has the new name for somebody who was later replaced, the two names are
    swapped, so that they stay distinct.
    """
    logged = [*game.setup.players, *newcomers(game.log)]
    lingering = {name: old for name in logged if find_name(name, [new])}
    teams = {
        seat: check_name(
            TEAM_SIGN.join(new if find_name(each, [old]) else each for each in members(seat))
        )
        for seat in logged
        if find_name(old, members(seat))
    }
    return lingering | teams | {name: new for name in logged if find_name(name, [old])}


def _read_whole_name(typed: str, everyone: list[str]) -> str:
    """Return the player with exactly this name, or refuse.

    The start of a name won't do: once Ann is renamed, the same command must not catch Anna.
    """
    if player := find_name(typed, everyone) or find_name(unquoted(typed), everyone):
        return player
    near = read_name(typed, everyone)
    raise NotUnderstood(f"Nobody is called {quoted(typed)}. To rename {near}, give the whole name.")


def _require_apart(old: str, new: str, names: list[str], game_id: str) -> None:
    """Refuse to merge two names that both sat in this game."""
    if find_name(new, names) not in (None, find_name(old, names)):
        raise NotAllowed(
            f"{old} and {new} both sat in game {game_id}, so they are two people. "
            "Choose another name."
        )


def delete(folder: Folder, game_id: str) -> None:
    """Delete a stored game, and remember it so that no merge or spreadsheet brings it back."""
    with folder.locked():
        listing = folder.find(game_id)
        games = list(folder.load_each([listing], lambda _: None))
        folder.remove(listing)  # First, since that makes room on a full disk.
        try:
            for stored in games:
                note_deleted(folder, stored)
        except StorageError as error:
            raise StorageError(
                f"Game {listing.id} is deleted, but an import could bring it back. {error.reason}"
            ) from None
