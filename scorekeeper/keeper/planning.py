"""Deciding what an import will do with each game in a file. Nothing is written here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from typing import NamedTuple

from scorekeeper.keeper.changed_files import (
    Source,
    account_for_changed_copy,
    account_for_changes,
    continued_games,
)
from scorekeeper.keeper.copies import (
    Decision,
    Outcome,
    compare_copies,
    find_look_alike,
    find_same_game,
)
from scorekeeper.keeper.profiles import Ours, Theirs, deletion_marker, sheet_deletion_marker
from scorekeeper.keeper.renamed_players import under_the_file_s_names
from scorekeeper.notation.dates import night_at
from scorekeeper.storage.folder import Folder


class Plan(NamedTuple):
    decisions: list[Decision]
    batch: str | None  # of the earlier import that this one continues


def plan_import(
    folder: Folder, source: Source, stored: list[Ours], *, replace: bool, restore: bool = False
) -> Plan:
    """Decide what to do with each game in `source`, given the `stored` games that it could touch.

    A game that was deleted here stays out of a merge or a sheet, unless it is to be restored.
    """
    source, stored = under_the_file_s_names(source, stored)
    games = list(map(Theirs, source.games))
    # A file that has come in before, just as it is, can't be a correction of a later one.
    is_new = source.contents not in folder.imported
    sheet_games = [theirs for theirs in games if theirs.identity is None]
    earlier = []
    if sheet_games:
        earlier = continued_games(source, sheet_games, stored, or_else_the_last=replace and is_new)

    decisions = []
    for decision in _match_games(games, earlier, stored):
        decision = account_for_changed_copy(decision, source, replace=replace)
        if not restore and _stays_deleted(decision, source, folder):
            decision = Decision(Outcome.DELETED, decision.theirs)
        decisions.append(decision)
    decisions = account_for_changes(decisions, earlier, replace=replace)
    decisions = _with_look_alikes(decisions, stored)
    decisions = [_note_if_restored(each, folder) for each in decisions]

    batches = [ours.origin.batch for ours in earlier if ours.origin and ours.origin.batch]
    return Plan(decisions, batches[-1] if batches else None)


def _by_day(stored: Iterable[Ours]) -> defaultdict[date | None, list[Ours]]:
    """Return the stored games by their dates."""
    by_day = defaultdict[date | None, list[Ours]](list)
    for ours in stored:
        by_day[ours.day].append(ours)
    return by_day


def _match_games(
    games: Iterable[Theirs], earlier: list[Ours], stored: list[Ours]
) -> Iterator[Decision]:
    """Yield a decision for each game in a file: which stored game it is, or that it is new.

    The `earlier` games, from a previous version of the file, are tried first. A stored game is
    matched at most once.
    """
    copies = defaultdict[str | None, list[Ours]](list)
    for ours in stored:
        copies[ours.identity].append(ours)
    by_day, is_earlier, taken = _by_day(stored), set(earlier), set[Ours | None]()
    for theirs in games:
        if copies[theirs.identity]:
            decision: Decision | None = compare_copies(theirs, copies[theirs.identity])
        else:
            any_day = theirs.day is None or theirs.found.loosely_dated
            free = [
                each for each in (stored if any_day else by_day[theirs.day]) if each not in taken
            ]
            decision = find_same_game(theirs, (each for each in free if each in is_earlier))
            decision = decision or find_same_game(theirs, free)
        decision = decision or Decision(Outcome.ADDED, theirs)
        taken.add(decision.ours)
        yield decision


def _stays_deleted(decision: Decision, source: Source, folder: Folder) -> bool:
    """Return whether a merge or a sheet would bring in a game that was deleted here."""
    outcome, theirs, _ = decision
    if theirs is None or outcome in (Outcome.HERE, Outcome.OTHER_DATE):
        return False
    if source.is_a_merge:
        return deletion_marker(theirs.game, theirs.identity) in folder.deleted
    is_a_sheet = theirs.found.points_only and not theirs.identity
    return is_a_sheet and outcome is Outcome.ADDED and _was_deleted(theirs, folder)


def _was_deleted(theirs: Theirs, folder: Folder) -> bool:
    if theirs.identity:
        return theirs.identity in folder.deleted
    games = [theirs.game]
    if theirs.found.renamed:
        games.append(theirs.found.as_named_here)
    return any(sheet_deletion_marker(game, theirs.day) in folder.deleted for game in games)


def _note_if_restored(decision: Decision, folder: Folder) -> Decision:
    """Return the decision, marked as a restoration if it adds a game that was deleted here."""
    outcome, theirs, _ = decision
    if theirs and outcome is Outcome.ADDED and _was_deleted(theirs, folder):
        return decision._replace(outcome=Outcome.RESTORED)
    return decision


def _with_look_alikes(decisions: list[Decision], stored: list[Ours]) -> list[Decision]:
    """Return the decisions, with each new game linked to a stored game that it may be a correction
    of, so that the user can be told.

    That is a game of the same date or, if the new one has no date, of today's.
    """
    in_the_file = {decision.ours for decision in decisions}
    by_day, revised = _by_day(stored), []
    for outcome, theirs, ours in decisions:
        if theirs and outcome is Outcome.ADDED:
            same_day = by_day[theirs.day or night_at(datetime.now())]
            ours = find_look_alike(theirs, (each for each in same_day if each not in in_the_file))
        revised.append(Decision(outcome, theirs, ours))
    return revised
