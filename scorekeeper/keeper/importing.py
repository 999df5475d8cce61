"""Bringing games in from files, and from other computers. No import removes a game."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from datetime import datetime
from typing import cast

from scorekeeper.files.contents import Found, Progress, silently
from scorekeeper.game.table.replay import Game
from scorekeeper.keeper.copies import follows, with_names_of
from scorekeeper.keeper.deletions import note_replaced
from scorekeeper.keeper.history import OnDamage
from scorekeeper.keeper.matching import Ours
from scorekeeper.keeper.planning import Decision, Outcome, Source, Wishes, plan_import
from scorekeeper.keeper.starting import new_identity
from scorekeeper.notation.dates import night_at
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.format import AsImported, Metadata
from scorekeeper.storage.gamefile import Stored
from scorekeeper.storage.listing import Listing, listing_of

ADDS = (Outcome.NEW, Outcome.DIVERGED)
OVERWRITES = (Outcome.BROUGHT_FORWARD, Outcome.REDATED, Outcome.REPLACED)


def bring_in(
    folder: Folder,
    sources: Sequence[tuple[Source, Wishes]],
    on_damage: OnDamage,
    progress: Progress = silently,
    *,
    only_look: bool = False,
) -> list[list[Decision]]:
    """Import each file in turn, and return what was done about each of its games.

    With `only_look` it is what would be done. The game in progress stays current.
    """
    # A lock of its own: the search can be long, and turns must not wait for it.
    with nullcontext() if only_look else folder.locked("import"):
        listings = sorted(folder.listings(), key=lambda each: each.number)
        stored = list(map(Ours, folder.load_each(progress(listings, "Reading games"), on_damage)))
        just_added, done = list[Ours](), []
        for source, wishes in sources:
            decisions = plan_import(folder, source, stored, just_added, wishes)
            decisions = _unwritten(decisions) if only_look else _write(folder, decisions, progress)
            changed = {
                each.was.file_name for each in decisions if each.was and each.outcome in OVERWRITES
            }
            stored = [ours for ours in stored if ours.stored.file_name not in changed]
            just_added = [ours for ours in just_added if ours.stored.file_name not in changed]
            just_added += [Ours(each.now) for each in decisions if each.now]
            done.append(decisions)
        if just_added and not (only_look or listings or folder.current()):
            with folder.locked():
                folder.make_current(just_added[0].stored.file_name)
    return done


def _unwritten(decisions: list[Decision]) -> list[Decision]:
    """Return the decisions with each game as it would be stored, though it has no id yet."""
    return [
        each._replace(now=Stored("", *_as_stored(each), file_name=new_identity()))
        if each.outcome in ADDS + OVERWRITES
        else each
        for each in decisions
    ]


def _write(folder: Folder, decisions: list[Decision], progress: Progress) -> list[Decision]:
    """Carry out the decisions, and return them with the games as they now are."""
    added: Iterator[Stored] = iter(())
    if new := [_as_stored(each) for each in decisions if each.outcome in ADDS]:
        with folder.locked():
            numbers = folder.reserve_ids(len(new))
        games = [(number, *each) for number, each in zip(numbers, new, strict=True)]
        added = iter(folder.add_all(progress(games, "Adding games")))
    done = []
    for each in decisions:
        if each.outcome in ADDS:
            each = each._replace(now=next(added))
        elif each.outcome in OVERWRITES:
            each = _overwrite(folder, each)
        done.append(each)
    return done


def _overwrite(folder: Folder, decision: Decision) -> Decision:
    """Write over a stored game, unless somebody has entered something in it meanwhile."""
    was = cast(Stored, decision.was)
    listing = cast(Listing, listing_of(was.file_name))
    with folder.locked():
        if folder.open(listing).read() != was:
            return decision._replace(outcome=Outcome.HELD_BACK, can_replace=False)
        if decision.outcome is Outcome.REPLACED:
            folder.keep_a_copy(listing)
            note_replaced(folder, was)
        return decision._replace(now=folder.rewrite(listing, *_as_stored(decision)))


def _as_stored(decision: Decision) -> tuple[Game, Metadata]:
    """Return the game and the metadata that a decision puts in the data folder."""
    outcome, found, was, *_ = decision
    if was and outcome in (Outcome.BROUGHT_FORWARD, Outcome.REDATED):
        return _updated_copy(was, found, redate=outcome is Outcome.REDATED)
    as_imported = found.as_imported
    if found.identity is None:
        as_imported = AsImported(found.game.revision, tuple(found.game.names), bool(found.day))
    metadata = Metadata(
        found.day or night_at(datetime.now()),
        found.identity or new_identity(),
        found.source,
        began=found.began,
        as_imported=as_imported,
    )
    if was and outcome is Outcome.REPLACED:
        metadata = metadata._replace(identity=was.metadata.identity)
        if as_imported and not as_imported.is_dated:
            kept = as_imported._replace(is_dated=not Ours(was).came_with_no_date)
            metadata = metadata._replace(day=was.day, as_imported=kept)
    return found.as_named_here, metadata


def _updated_copy(was: Stored, found: Found, *, redate: bool) -> tuple[Game, Metadata]:
    """Return a stored game with any further entries from its copy and, with `redate`, its date."""
    game, metadata = with_names_of(was.game, found.game), was.metadata
    if follows(was.game, game):
        game = was.game
    else:
        requests = {at: each for at, each in metadata.requests.items() if at <= game.revision}
        metadata = metadata._replace(requests=requests, made={})
    return game, metadata._replace(day=found.day) if redate and found.day else metadata
