"""Deciding what an import will do with each game in a file. Nothing is written here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.files.contents import Found
from scorekeeper.keeper.copies import follows, with_names_of
from scorekeeper.keeper.deletions import Deletions
from scorekeeper.keeper.matching import Ours, Theirs, pair_corrections, pair_the_same
from scorekeeper.keeper.renamed_players import renamed_here, with_names_here
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored


class Outcome(Enum):
    """What an import does about one game."""

    NEW = auto()
    HERE = auto()
    DELETED = auto()  # here, so it stays out
    OUTDATED = auto()  # Another computer has it as it was before a correction here.
    HELD_BACK = auto()  # as perhaps a correction
    REPLACED = auto()
    # The rest are for a copy of a game that is here, with the same identity.
    BROUGHT_FORWARD = auto()
    DIVERGED = auto()  # added beside the other copy
    OTHER_DATE = auto()
    REDATED = auto()


class Source(NamedTuple):
    """A file or a data folder that is being imported, with the games that were found in it."""

    name: str  # to show
    games: list[Found]
    is_a_merge: bool = False


class Wishes(NamedTuple):
    """What the user has said is to be done."""

    held_back: Outcome = Outcome.HELD_BACK  # or REPLACED, or NEW
    restore: bool = False
    for_each: Mapping[int, Outcome] = {}  # held back, by its place in the file


class Decision(NamedTuple):
    """What is done with one game of a file, and the stored game that this concerns."""

    outcome: Outcome
    found: Found
    was: Stored | None = None
    can_replace: bool = False
    now: Stored | None = None  # once anything has been written


def plan_import(
    folder: Folder,
    source: Source,
    stored: Sequence[Ours],
    just_added: Sequence[Ours],
    wishes: Wishes,
) -> list[Decision]:
    """Decide what to do with each game in a file, given the `stored` games.

    Those `just_added`, by earlier files of the same command, are never taken to be corrected.
    """
    deletions, copies = Deletions(folder), defaultdict[str | None, list[Stored]](list)
    for ours in *stored, *just_added:
        copies[ours.stored.metadata.identity].append(ours.stored)

    decisions: dict[int, Decision] = {}
    for place, found in enumerate(source.games):
        if decision := _by_identity(found, copies[found.identity], wishes):
            may_be_deleted = source.is_a_merge and not wishes.restore
            is_news = decision.outcome not in (Outcome.HERE, Outcome.OTHER_DATE)
            if may_be_deleted and is_news and deletions.has_copy(found.game, found.identity):
                decision = Decision(Outcome.DELETED, found)
            decisions[place] = decision

    matched = {each.was.file_name for each in decisions.values() if each.was}
    free = [ours for ours in stored if ours.stored.file_name not in matched]
    others = {at: found for at, found in enumerate(source.games) if at not in decisions}
    by_outline = _by_outline(folder, source, others, free, just_added, wishes)
    if names := _renamed_in(by_outline.values()):
        others = {at: with_names_here(found, names) for at, found in others.items()}
        by_outline = _by_outline(folder, source, others, free, just_added, wishes)
    return _as_wished([each for _, each in sorted((decisions | by_outline).items())], wishes)


def _by_identity(found: Found, copies: Sequence[Stored], wishes: Wishes) -> Decision | None:
    """Decide by the stored `copies` of a game, or return None if only its outline can tell."""
    if found.identity is None:
        return None
    for ours in copies:
        if follows(ours.game, with_names_of(ours.game, found.game)):
            return _with_its_date(Decision(Outcome.HERE, found, ours), wishes)
    for ours in copies:
        if follows(with_names_of(ours.game, found.game), ours.game):
            return _with_its_date(Decision(Outcome.BROUGHT_FORWARD, found, ours), wishes)
    if found.as_imported or found.source:  # On the other computer, it came from a spreadsheet.
        return None
    return Decision(Outcome.DIVERGED, found, copies[0]) if copies else Decision(Outcome.NEW, found)


def _with_its_date(decision: Decision, wishes: Wishes) -> Decision:
    """Return the decision about a copy, revised if that has another date than ours."""
    if not decision.was or decision.found.day in (None, decision.was.day):
        return decision
    if wishes.held_back is Outcome.REPLACED:
        return decision._replace(outcome=Outcome.REDATED)
    if decision.outcome is Outcome.HERE:
        return decision._replace(outcome=Outcome.OTHER_DATE)
    return decision


def _by_outline(
    folder: Folder,
    source: Source,
    games: Mapping[int, Found],
    stored: Sequence[Ours],
    just_added: Sequence[Ours],
    wishes: Wishes,
) -> dict[int, Decision]:
    """Decide about these games of a file, by their places in it, from what their sheets show."""
    if not games:
        return {}
    places = {Theirs(found): at for at, found in games.items()}
    same = pair_the_same(list(places), [*stored, *just_added])
    decided = {each: Decision(Outcome.HERE, each.found, same[each].stored) for each in same}

    deletions = Deletions(folder)
    for each in (each for each in places if each not in same):
        if source.is_a_merge and deletions.has_replaced(each):
            decided[each] = Decision(Outcome.OUTDATED, each.found)
        elif deletions.has_outline(each):
            decided[each] = Decision(Outcome.NEW if wishes.restore else Outcome.DELETED, each.found)

    taken = set(same.values())
    free = [ours for ours in stored if ours not in taken]
    corrections = pair_corrections([each for each in places if each not in decided], free)
    for each, (ours, is_the_only_pairing) in corrections.items():
        can_replace = is_the_only_pairing and ours.stored.is_from_a_file
        decided[each] = Decision(Outcome.HELD_BACK, each.found, ours.stored, can_replace)
    return {
        at: decided.get(each) or Decision(Outcome.NEW, each.found) for each, at in places.items()
    }


def _as_wished(decisions: list[Decision], wishes: Wishes) -> list[Decision]:
    """Return the decisions, with those that were held back taken as the user has said."""
    if wishes.held_back is Outcome.NEW and may_all_be_others(decisions):
        return [Decision(Outcome.NEW, each.found) for each in decisions]
    revised = []
    for place, each in enumerate(decisions):
        wish = wishes.for_each.get(place, wishes.held_back)
        if each.outcome is Outcome.HELD_BACK and (wish is Outcome.NEW or each.can_replace):
            each = each._replace(outcome=wish)
        revised.append(each)
    return revised


def may_all_be_others(decisions: Sequence[Decision]) -> bool:
    """Return whether a file seems to be all here only because no date tells its games apart."""
    return all(
        each.outcome in (Outcome.HERE, Outcome.DELETED)
        and not (each.found.day or each.found.identity)
        for each in decisions
    )


def _renamed_in(decisions: Iterable[Decision]) -> dict[str, str]:
    """Return the names here of those in a file who were renamed in the games that it matches."""
    pairs = (renamed_here(each.found, each.was) for each in decisions if each.was)
    return {old: new for names in pairs for old, new in names.items()}
