"""Games that would go unseen after data folders were copied together, or synced."""

from collections.abc import Iterator
from datetime import date

from scorekeeper.files.loading import read_stored
from scorekeeper.game.refusals import NotAllowed, Refusal
from scorekeeper.keeper.history import games_in
from scorekeeper.keeper.matching import Ours
from scorekeeper.keeper.planning import Outcome, Source, Wishes, plan_import
from scorekeeper.notation.dates import Period
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.listing import Listing


def renumber_clashes(folder: Folder) -> list[tuple[Listing, Listing]]:
    with folder.locked():
        return [(listing, folder.renumber(listing)) for listing in folder.clashes()]


def hidden_games(folder: Folder) -> Iterator[Refusal]:
    """Yield a warning if two games share an id, and one for each misnamed file with play in it."""
    if clashes := folder.clashes():
        ids = ", ".join(sorted({each.id for each in clashes}, key=int)[:10])
        yield NotAllowed(f"Some games share an id ({ids}).", remedy=folder.how_to_tidy)
    for path in folder.strays():
        try:
            found = read_stored(path)
        except Refusal:
            yield NotAllowed(f"{path} is not a game that can be read. Move it out of that folder.")
            continue
        its_day = Period(found.day or date.min, found.day or date.max)
        stored = list(map(Ours, games_in(folder, lambda _: None, its_day)))
        source = Source(path.name, [found], is_a_merge=True)
        [decision] = plan_import(folder, source, stored, [], Wishes())
        if decision.outcome not in (Outcome.HERE, Outcome.DELETED, Outcome.OUTDATED):
            reason = f"{path.name} is a stray copy, with play in it that is not counted."
            yield NotAllowed(reason, remedy=folder.how_to_tidy)
