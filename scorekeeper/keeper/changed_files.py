"""What becomes of the games from an earlier import, when a file comes again.

An *import* is the games that came in from one file together. People reuse file names, so a file
*continues* an earlier import only if it has that name and answers one of the questions in
CONTINUES. Only that import's games can then be held back, replaced or removed. So last week's
scores.csv is safe from this week's, while a season's file that has grown is known for what it is.

A game with an identity belongs to no import. Only another copy of it can change it.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from scorekeeper.files.contents import Found
from scorekeeper.game.names import find_name, name_key
from scorekeeper.keeper.copies import Decision, Outcome, Question, reads_the_same
from scorekeeper.keeper.history import is_of_card_game
from scorekeeper.keeper.profiles import Ours, Theirs
from scorekeeper.storage.fingerprints import fingerprint


class Source(NamedTuple):
    """A file or a data folder that is being imported, with the games that were found in it."""

    name: str  # to show
    games: list[Found]
    file: Path | None = None  # Neither standard input nor a stored game has one.
    is_a_merge: bool = False
    contents: str | None = None  # a digest of the file
    worksheets: Sequence[str] = ()  # if only these were asked for
    only_playing: str | None = None  # if its other card games were left out

    @property
    def file_name(self) -> str | None:
        return name_key(self.file.name) if self.file else None


def _has_the_same_points(theirs: Theirs, ours: Ours) -> bool:
    return theirs.points == ours.points or reads_the_same(theirs, ours)


def _has_the_date_and_a_player(theirs: Theirs, ours: Ours) -> bool:
    same_day = theirs.day is not None and theirs.day == ours.day_given
    return same_day and not theirs.players.isdisjoint(ours.players)


def _has_the_date_and_the_players(theirs: Theirs, ours: Ours) -> bool:
    return _has_the_date(theirs, ours) and theirs.players == ours.players


def _has_the_date_and_the_card_game(theirs: Theirs, ours: Ours) -> bool:
    return _has_the_date(theirs, ours) and is_of_card_game(ours.game, theirs.game.rules.playing)


def _has_the_date_the_players_and_the_card_game(theirs: Theirs, ours: Ours) -> bool:
    return _has_the_date_and_the_card_game(theirs, ours) and theirs.players == ours.players


def _has_the_date(theirs: Theirs, ours: Ours) -> bool:
    """Return whether the two came with the same date, or both with none."""
    return theirs.day == ours.day_given


def _one_has_no_date(theirs: Theirs, ours: Ours) -> bool:
    return theirs.day is None or ours.day_given is None


# Asked of each game in the file and each in the earlier import. So is whether the file is the same.
CONTINUES: list[Question] = [_has_the_same_points, _has_the_date_and_a_player]

# Which of the import's games a changed one stands for. With --replace, its date may change too.
NEW_VERSION: list[Question] = [
    _has_the_date_the_players_and_the_card_game,
    _has_the_date_and_the_card_game,
    _has_the_date_and_the_players,
    _has_the_date,
]
NEW_VERSION_OR_DATE: list[Question] = [*NEW_VERSION, _has_the_same_points, _one_has_no_date]


def continued_games(
    source: Source, games: Sequence[Theirs], stored: Iterable[Ours], *, or_else_the_last: bool
) -> list[Ours]:
    """Return the stored games that came from earlier versions of this file, oldest first.

    `games` are those in the file now. If no earlier import resembles it and it has no date,
    `or_else_the_last` picks the last import of a file with the same name, if they share a player.
    """
    imports = _imports_of_that_name(source, stored)
    continued = [each for each in imports if _continues(source, games, each)]
    if not continued and or_else_the_last and not any(theirs.day for theirs in games):
        players = {name for theirs in games for name in theirs.players}
        continued = [each for each in imports[-1:] if any(ours.players & players for ours in each)]
        if source.worksheets:  # A game with no batch has no worksheet noted, so it may be another.
            continued = [each for each in continued if each[0].origin and each[0].origin.batch]
    return sorted((ours for each in continued for ours in each), key=_by_id)


def _by_id(ours: Ours) -> int:
    return int(ours.stored.id)


def _imports_of_that_name(source: Source, stored: Iterable[Ours]) -> list[list[Ours]]:
    """Return the games of each earlier import from a file of this name, oldest import first.

    Games of worksheets or card games that were not asked for are left out. A game whose file does
    not say which others came with it is an import by itself.
    """
    imports: defaultdict[str, list[Ours]] = defaultdict(list)
    for ours in sorted(stored, key=_by_id):
        origin = ours.origin
        if not (origin and ours.source and origin.file == source.file_name):
            continue
        if source.only_playing and not is_of_card_game(ours.game, source.only_playing):
            continue
        is_asked_for = find_name(origin.worksheet or "", source.worksheets)
        if is_asked_for or not (source.worksheets and origin.worksheet):
            imports[origin.batch or ours.stored.file_name].append(ours)
    return list(imports.values())


def _continues(source: Source, games: Sequence[Theirs], earlier: Sequence[Ours]) -> bool:
    """Return whether this file is a corrected or longer version of one that was imported before.

    `games` are those in the file now, and `earlier` are the stored games from that import.
    """
    if any(ours.origin and ours.origin.contents == source.contents for ours in earlier):
        return bool(games)
    return any(ask(theirs, ours) for ask in CONTINUES for theirs in games for ours in earlier)


def account_for_changes(
    decisions: Sequence[Decision], earlier: Sequence[Ours], *, replace: bool
) -> list[Decision]:
    """Revise what to do with each game in a file, now that it is known to be a new version of the
    file that the `earlier` games came from.

    A game that differs is not imported, and a missing one is reported. With `replace`, they are
    replaced and removed instead. A game that has been edited here is always kept.
    """
    matched = {decision.ours for decision in decisions}
    missing = [ours for ours in earlier if ours not in matched]
    revised = list(decisions)
    for place, (outcome, theirs, ours) in enumerate(decisions):
        is_here = outcome is Outcome.HERE and ours in earlier
        if theirs and ours and is_here and _reads_differently(theirs, ours):
            revised[place] = _changed(theirs, ours, replace=replace)
    for ask in NEW_VERSION_OR_DATE if replace else NEW_VERSION:
        for place, (outcome, theirs, _) in enumerate(revised):
            if not (theirs and outcome is Outcome.ADDED and theirs.identity is None):
                continue
            if ours := next((each for each in missing if ask(theirs, each)), None):
                missing.remove(ours)
                revised[place] = _changed(theirs, ours, replace=replace)
    return revised + [_gone(ours, replace=replace) for ours in missing]


def account_for_changed_copy(decision: Decision, source: Source, *, replace: bool) -> Decision:
    """Revise what to do with an exported game that is stored here, if its date or its entries were
    edited in the file.

    The edit is taken only with `replace`. Edited entries count as a correction only in a file that
    we imported before.
    """
    outcome, theirs, ours = decision
    if not (theirs and ours and theirs.identity == ours.identity):
        return decision
    is_our_file = ours.origin and ours.origin.file == source.file_name and ours.is_unchanged
    is_redated = theirs.day not in (None, ours.day)
    if outcome is Outcome.DIVERGED:
        # With other entries and another date, it may be a new game that was typed over an export.
        is_a_correction = is_our_file and (replace or not is_redated)
        return _changed(theirs, ours, replace=replace) if is_a_correction else decision
    if outcome is Outcome.HERE and replace and is_our_file and _reads_differently(theirs, ours):
        return _changed(theirs, ours, replace=True)
    if is_redated and replace:
        return Decision(Outcome.REDATED, theirs, ours)
    if is_redated and outcome is Outcome.HERE:
        return Decision(Outcome.OTHER_DATE, theirs, ours)
    return decision


def _reads_differently(theirs: Theirs, ours: Ours) -> bool:
    """Return whether a game that we left as it was read now reads differently, as under --rules."""
    return ours.is_unchanged and fingerprint(theirs.game, ours.day) != ours.as_read


def _changed(theirs: Theirs, ours: Ours, *, replace: bool) -> Decision:
    if not replace:
        return Decision(Outcome.HELD_BACK, theirs, ours)
    return Decision(Outcome.REPLACED if ours.is_unchanged else Outcome.KEPT, theirs, ours)


def _gone(ours: Ours, *, replace: bool) -> Decision:
    if not replace:
        return Decision(Outcome.MISSING, None, ours)
    return Decision(Outcome.REMOVED if ours.is_unchanged else Outcome.KEPT, None, ours)
