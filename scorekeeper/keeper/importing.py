"""Bringing games in from files, and from other computers."""

from collections.abc import Container, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple, cast

from scorekeeper.files.contents import Found, Progress, silently
from scorekeeper.files.loading import read_stored
from scorekeeper.game.names import name_key
from scorekeeper.game.refusals import NotAllowed, Refusal
from scorekeeper.keeper.changed_files import reconciled
from scorekeeper.keeper.copies import Index, Outcome, Step, mark_of, with_names_of
from scorekeeper.keeper.history import OnDamage
from scorekeeper.keeper.play import new_identity
from scorekeeper.notation.dates import Period
from scorekeeper.storage.folder import Folder, Listing, listing_of
from scorekeeper.storage.format import Label
from scorekeeper.storage.gamefile import Stored
from scorekeeper.storage.older_formats import fingerprint

_OVERWRITES = (Outcome.BROUGHT_FORWARD, Outcome.REPLACED, Outcome.REMOVED)


class Source(NamedTuple):
    name: str  # to show
    games: list[Found]
    file: Path | None = None  # as neither standard input nor a stored game is
    is_a_merge: bool = False


class Imported(NamedTuple):
    outcome: Outcome
    found: Found | None
    was: Stored | None  # the game here that it concerns
    now: Stored | None = None  # if anything was written


def bring_in(
    folder: Folder,
    sources: Sequence[Source],
    on_damage: OnDamage,
    progress: Progress = silently,
    *,
    replace: bool = False,
) -> Iterator[list[Imported]]:
    """File by file, add each game that is not here already. The game in progress stays current."""
    # A lock of its own: the search can be long, and turns must not wait for it.
    with folder.locked("import"):
        listings, everything = (
            folder.listings(),
            [found for each in sources for found in each.games],
        )
        days, files = {found.day for found in everything}, set(map(_file_name, sources)) - {None}
        any_day = any(found.day is None or found.loosely_dated for found in everything)
        stored = folder.load_each(progress(listings, "Reading games"), on_damage)
        index = Index(
            each for each in stored if any_day or each.day in days or each.label.file in files
        )
        for source in sources:
            steps = list(_matched(source, index, folder.deleted))
            steps = reconciled(steps, index.from_file(_file_name(source)), replace=replace)
            imported = _carry_out(folder, steps, source, progress)
            for outcome, _, was, now in imported:
                if was and outcome in _OVERWRITES:
                    index.remove(was)
                if now:
                    index.add(now)
            if not listings and not folder.current() and imported and imported[0].now:
                with folder.locked():
                    folder.make_current(imported[0].now.file_name)
            yield imported


def _file_name(source: Source) -> str | None:
    return name_key(source.file.name) if source.file else None


def _matched(source: Source, index: Index, deleted: Container[str]) -> Iterator[Step]:
    taken: set[str] = set()
    for found in source.games:
        step = index.match(found, taken)
        is_news = source.is_a_merge and step.outcome is not Outcome.HERE
        if is_news and mark_of(found.game, found.identity) in deleted:
            step = Step(Outcome.DELETED, found)
        if step.ours:
            taken.add(step.ours.file_name)
        yield step


def _carry_out(
    folder: Folder, steps: Sequence[Step], source: Source, progress: Progress
) -> list[Imported]:
    """What is added goes in first, so that a failure part of the way loses nothing."""
    done = [Imported(*step) for step in steps]
    new = {
        place: found
        for place, (outcome, found, _) in enumerate(steps)
        if found and outcome in (Outcome.ADDED, Outcome.DIVERGED)
    }
    if new:
        with folder.locked():
            numbers = folder.reserve_ids(len(new))
        games = [
            (number, found.game, _label(found, source))
            for number, found in zip(numbers, new.values(), strict=True)
        ]
        for place, now in zip(new, folder.add_all(progress(games, "Adding games")), strict=True):
            done[place] = done[place]._replace(now=now)
    return [
        _overwritten(folder, each, source) if each.outcome in _OVERWRITES else each for each in done
    ]


def _label(found: Found, source: Source, was: Label | None = None) -> Label:
    day = found.day or (was.day if was else date.today())
    return Label(
        day,
        found.identity or (was.identity if was else new_identity()),
        found.source if found.identity else fingerprint(found.game, found.day),
        points_only=found.points_only,
        began=found.began,
        file=_file_name(source),
        as_read=fingerprint(found.game, day) if source.file else None,
    )


def _overwritten(folder: Folder, change: Imported, source: Source) -> Imported:
    outcome, found, was, _ = change
    assert was
    with folder.locked():
        listing = cast(Listing, listing_of(was.file_name))
        if folder.open(listing).read() != was:  # A turn has been entered in the meantime.
            return change._replace(outcome=Outcome.KEPT)
        if outcome is not Outcome.BROUGHT_FORWARD:
            folder.keep_a_copy(listing)
            folder.deleted.add(mark_of(was.game, was.label.identity))
        if found is None:
            folder.remove(listing)
            return change
        game, label = found.game, _label(found, source, was.label)
        if outcome is Outcome.BROUGHT_FORWARD and found.identity == was.label.identity:
            game = with_names_of(was.game, game)
            requests = {at: each for at, each in was.label.requests.items() if at <= game.revision}
            as_read = label.file and label.file == was.label.file and fingerprint(game, was.day)
            label = was.label._replace(requests=requests, as_read=as_read or was.label.as_read)
        return change._replace(now=folder.rewrite(listing, game, label))


def renumber_clashes(folder: Folder) -> list[tuple[Listing, Listing]]:
    with folder.locked():
        return [(listing, folder.renumber(listing)) for listing in folder.clashes()]


def hidden_games(folder: Folder) -> Iterator[Refusal]:
    """Whatever in our own folder could hide a game, or part of one."""
    if clashes := folder.clashes():
        ids = ", ".join(sorted({each.id for each in clashes}, key=int)[:10])
        yield NotAllowed(f"Some games share an id ({ids}).", remedy=folder.how_to_tidy)
    for path in folder.strays():
        try:
            found = read_stored(path)
        except Refusal:
            yield NotAllowed(f"{path} is not a game that can be read. Move it out of that folder.")
            continue
        listings = folder.listings(Period(found.day or date.min, found.day or date.max))
        source = Source(path.name, [found], is_a_merge=True)
        [step] = _matched(source, Index(folder.load_each(listings, lambda _: None)), folder.deleted)
        if step.outcome not in (Outcome.HERE, Outcome.DELETED):
            reason = f"{path.name} is a stray copy, with play in it that is not counted."
            yield NotAllowed(reason, remedy=folder.how_to_tidy)
