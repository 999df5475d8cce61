"""Players who have been renamed here, and are still under their old names in a file.

Nothing is noted at a rename. It shows in a stored game that is the file's own but for the names.
The file is compared with the stored games under its own names, which are changed as games go in.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

from scorekeeper.files.contents import Found
from scorekeeper.game.names import TEAM_SIGN, members, name_key
from scorekeeper.game.table.replay import Game
from scorekeeper.keeper.changed_files import Source
from scorekeeper.keeper.profiles import Ours, with_names_of
from scorekeeper.storage.fingerprints import fingerprint


def under_the_file_s_names(source: Source, stored: Sequence[Ours]) -> tuple[Source, list[Ours]]:
    """Return the file with its renamed players marked, and the stored games as it names them."""
    by_day = defaultdict[date | None, list[Found]](list)
    for found in source.games:
        if found.identity is None:
            by_day[found.day].append(found)
    names: dict[str, str] = {}
    as_named = []
    for ours in stored:
        if by_day and ours.source and not ours.is_unchanged:
            in_the_file = _as_in_the_file(ours, [*by_day.get(ours.day, ()), *by_day.get(None, ())])
            for old, new in zip(in_the_file.names, ours.game.names, strict=True):
                names |= dict(zip(members(old), members(new), strict=False))
            ours = Ours(ours.stored, in_the_file)
        as_named.append(ours)
    names = {old: new for old, new in names.items() if old != new}
    games = [each._replace(renamed=_renaming(each, names)) for each in source.games if names]
    return source._replace(games=games or source.games), as_named


def _as_in_the_file(ours: Ours, candidates: Sequence[Found]) -> Game:
    """Return a stored game with the names that it came in with, if one of the file's has them."""
    for found in candidates:
        game = with_names_of(found.game, ours.game)
        is_only_renamed = Ours(ours.stored, game).is_unchanged
        if is_only_renamed or fingerprint(found.game, found.day) == ours.source:
            return game
    return ours.game


def _renaming(found: Found, names: Mapping[str, str]) -> dict[str, str]:
    """Return the new name of each seat that has one, unless that would make two people one."""
    seats = {
        seat: TEAM_SIGN.join(names.get(each, each) for each in members(seat))
        for seat in found.game.names
    }
    if found.identity or len({name_key(each) for each in seats.values()}) < len(seats):
        return {}
    return {old: new for old, new in seats.items() if old != new}
