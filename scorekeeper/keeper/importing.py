"""Bringing games in from files, and from other computers."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple, cast

from scorekeeper.files.contents import Found, Progress, silently
from scorekeeper.files.loading import read_stored
from scorekeeper.game.refusals import NotAllowed, Refusal
from scorekeeper.game.table.replay import Game
from scorekeeper.keeper.changed_files import Source
from scorekeeper.keeper.copies import Outcome, compare_copies
from scorekeeper.keeper.history import OnDamage, games_in
from scorekeeper.keeper.planning import Plan, plan_import
from scorekeeper.keeper.profiles import Ours, Theirs, deletion_marker, with_names_of
from scorekeeper.keeper.starting import new_identity
from scorekeeper.notation.dates import Period, night_at
from scorekeeper.storage.fingerprints import fingerprint
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.format import AsImported, Metadata, Origin
from scorekeeper.storage.gamefile import Stored
from scorekeeper.storage.listing import Listing, listing_of

ADDS = (Outcome.ADDED, Outcome.RESTORED, Outcome.DIVERGED)
_OVERWRITES = (Outcome.BROUGHT_FORWARD, Outcome.REDATED, Outcome.REPLACED, Outcome.REMOVED)


class Imported(NamedTuple):
    """What an import did about one game."""

    outcome: Outcome
    found: Found | None  # the game in the file
    was: Stored | None  # the game here that it concerns, or looks like
    now: Stored | None = None  # if anything was written


def bring_in(
    folder: Folder,
    sources: Sequence[Source],
    on_damage: OnDamage,
    progress: Progress = silently,
    *,
    replace: bool = False,
    restore: bool = False,
) -> Iterator[list[Imported]]:
    """Import each file in `sources` in turn, and yield what was done about each of its games.

    With `replace`, a file's games take the place of those from an earlier version of that file.
    With `restore`, those that were deleted here come back. The game in progress stays current.
    """
    # A lock of its own: the search can be long, and turns must not wait for it.
    with folder.locked("import"):
        listings = folder.listings()
        every_game = folder.load_each(progress(listings, "Reading games"), on_damage)
        stored = _games_that_could_match(every_game, sources)
        for source in sources:
            plan = plan_import(folder, source, stored, replace=replace, restore=restore)
            imported = _carry_out(folder, plan, source, progress)
            gone = {was.file_name for done, _, was, _ in imported if was and done in _OVERWRITES}
            stored = [ours for ours in stored if ours.stored.file_name not in gone]
            stored += [Ours(each.now) for each in imported if each.now]
            if source.contents and source.contents not in folder.imported:
                folder.imported.add(source.contents)
            if not listings and not folder.current() and imported and imported[0].now:
                with folder.locked():
                    folder.make_current(imported[0].now.file_name)
            yield imported


def _games_that_could_match(stored: Iterable[Stored], sources: Sequence[Source]) -> list[Ours]:
    """Return the stored games that could be the same as one in these files, oldest first.

    They share a date or a unique game id with one, or came from a file of the same name. A game
    with no sure date could be any of them.
    """
    found = [each for source in sources for each in source.games]
    any_day = any(each.day is None or each.loosely_dated for each in found)
    days, identities = {each.day for each in found}, {each.identity for each in found}
    files = {source.file_name for source in sources}
    games = [
        Ours(each)
        for each in stored
        if any_day
        or each.day in days
        or each.metadata.identity in identities
        or (each.metadata.origin and each.metadata.origin.file in files)
    ]
    return sorted(games, key=lambda ours: int(ours.stored.id))


def _carry_out(folder: Folder, plan: Plan, source: Source, progress: Progress) -> list[Imported]:
    """Write the changes in a plan, and return what was done about each game.

    What is added goes in first, so that a failure part of the way loses nothing.
    """
    batch = plan.batch or new_identity()
    done = [
        Imported(outcome, theirs.found if theirs else None, ours.stored if ours else None)
        for outcome, theirs, ours in plan.decisions
    ]
    new = {
        place: each.found for place, each in enumerate(done) if each.found and each.outcome in ADDS
    }
    if new:
        with folder.locked():
            numbers = folder.reserve_ids(len(new))
        games = [
            (number, found.as_named_here, _metadata_for(found, source, batch))
            for number, found in zip(numbers, new.values(), strict=True)
        ]
        for place, now in zip(new, folder.add_all(progress(games, "Adding games")), strict=True):
            done[place] = done[place]._replace(now=now)
    return [
        _overwrite(folder, each, source, batch) if each.outcome in _OVERWRITES else each
        for each in done
    ]


def _metadata_for(
    found: Found, source: Source, batch: str, was: Metadata | None = None
) -> Metadata:
    """Return what is stored beside an imported game: its date, its identity and the file that it
    came from.

    `batch` is the id of this import. `was` is the metadata of the stored game that it replaces, if
    any, and fills in what the file lacks.
    """
    day = found.day or (was.day if was else night_at(datetime.now()))
    origin = None
    if source.file_name:
        as_read = fingerprint(found.game, day)
        origin = Origin(source.file_name, as_read, batch, source.contents, found.worksheet)
    return Metadata(
        day,
        found.identity or (was.identity if was else new_identity()),
        found.source if found.identity else fingerprint(found.game, found.day),
        points_only=found.points_only,
        began=found.began,
        origin=origin,
        as_imported=None
        if found.identity
        else AsImported(found.game.revision, tuple(found.game.names), found.day is not None),
    )


def _overwrite(folder: Folder, change: Imported, source: Source, batch: str) -> Imported:
    """Carry out one planned change to a stored game: update, replace or remove it. Return what was
    done.

    The game is kept as it is if somebody has entered a turn in it since the plan was made. `batch`
    is the id of this import.
    """
    outcome, found, was, _ = change
    assert was
    with folder.locked():
        listing = cast(Listing, listing_of(was.file_name))
        if folder.open(listing).read() != was:
            return change._replace(outcome=Outcome.KEPT)
        if outcome in (Outcome.REPLACED, Outcome.REMOVED):
            folder.keep_a_copy(listing)
            folder.deleted.add(deletion_marker(was.game, was.metadata.identity))
        if found is None:
            folder.remove(listing)
            return change
        if outcome is not Outcome.REPLACED and found.identity == was.metadata.identity:
            game, metadata = _updated_copy(was, found, source, redate=outcome is Outcome.REDATED)
        else:
            game, metadata = found.as_named_here, _metadata_for(found, source, batch, was.metadata)
        return change._replace(now=folder.rewrite(listing, game, metadata))


def _updated_copy(
    was: Stored, found: Found, source: Source, *, redate: bool
) -> tuple[Game, Metadata]:
    """Return the stored game `was` and its metadata, updated with any further entries from the copy
    `found` in a file.

    With `redate`, it takes that copy's date too.
    """
    ours, game, metadata = Ours(was), was.game, was.metadata
    if compare_copies(Theirs(found), [ours]).outcome is Outcome.BROUGHT_FORWARD:
        game = with_names_of(was.game, found.game)
        requests = {at: each for at, each in metadata.requests.items() if at <= game.revision}
        metadata = metadata._replace(requests=requests, made={})
    if redate and found.day:
        metadata = metadata._replace(day=found.day)
    if metadata.origin and metadata.origin.file == source.file_name and ours.is_unchanged:
        metadata = metadata._replace(
            origin=metadata.origin._replace(as_read=fingerprint(game, metadata.day))
        )
    return game, metadata


def renumber_clashes(folder: Folder) -> list[tuple[Listing, Listing]]:
    with folder.locked():
        return [(listing, folder.renumber(listing)) for listing in folder.clashes()]


def hidden_games(folder: Folder) -> Iterator[Refusal]:
    """Yield a warning for each game in the data folder that would go unseen, because
    two games share an id or a file has an unexpected name.
    """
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
        [decision] = plan_import(folder, source, stored, replace=False).decisions
        if decision.outcome not in (Outcome.HERE, Outcome.DELETED):
            reason = f"{path.name} is a stray copy, with play in it that is not counted."
            yield NotAllowed(reason, remedy=folder.how_to_tidy)
