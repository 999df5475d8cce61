"""Players who have been renamed here, and are still under their old names in a file."""

from collections.abc import Mapping

from scorekeeper.files.contents import Found
from scorekeeper.game.names import TEAM_SIGN, members, name_key
from scorekeeper.keeper.copies import in_order_of_arrival
from scorekeeper.keeper.matching import Theirs
from scorekeeper.keeper.outlines import names_in_its_file
from scorekeeper.storage.gamefile import Stored


def renamed_here(found: Found, stored: Stored) -> dict[str, str]:
    """Return the new name of each person in a file's game who was renamed in the stored one."""
    seats = names_in_its_file(stored.game, stored.metadata.as_imported)
    if stored.metadata.source and stored.metadata.source == Theirs(found).fingerprint:
        seats = dict(zip(*map(in_order_of_arrival, [stored.game, found.game]), strict=False))
    in_the_file = {name for seat in found.game.names for name in members(seat)}
    return {
        old: new
        for now, then in seats.items()
        for old, new in zip(members(then), members(now), strict=False)
        if old != new and old in in_the_file
    }


def with_names_here(found: Found, names: Mapping[str, str]) -> Found:
    """Return a file's game with its players' new names, unless they would make two people one."""
    seats = {
        seat: TEAM_SIGN.join(names.get(each, each) for each in members(seat))
        for seat in found.game.names
    }
    if len({name_key(each) for each in seats.values()}) < len(seats):
        return found
    return found._replace(names_here={old: new for old, new in seats.items() if old != new})
