"""A game and its log. All else is derived from the setup and the log, and none is stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.table.log import Entry, Redo, RoundEntry, Undo, UndoOrRedo, apply_undos
from scorekeeper.game.table.rounds import Round, work_out_rounds
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State, Status


@dataclass(frozen=True)
class Game(State):
    """A game's state, with the setup and the log that led to it."""

    setup: Setup  # as it was at the start, before any change of rules or names
    in_force: tuple[Entry, ...]
    log: tuple[Entry, ...] = ()
    undone: tuple[Entry, ...] = ()

    @property
    def revision(self) -> int:
        return len(self.log)

    def checked(self, entry: Entry) -> Entry:
        """Return the entry as it will be logged, or refuse it."""
        if isinstance(entry, UndoOrRedo):
            return entry.limited_to(len(self.in_force if isinstance(entry, Undo) else self.undone))
        return entry.checked(self)

    def meaning(self, entry: Entry) -> object:
        return self.revision if isinstance(entry, UndoOrRedo) else entry.meaning(self)

    def after(self, entry: Entry) -> "Game":
        """Return the game with one more entry, without working out the earlier rounds again."""
        game = self
        if isinstance(entry, Undo):
            for _ in range(entry.times):
                game = replace(game._without_last_entry(), undone=(*game.undone, game.in_force[-1]))
        elif isinstance(entry, Redo):
            for _ in range(entry.times):
                game = replace(game._with_entry(game.undone[-1]), undone=game.undone[:-1])
        else:
            game = game._with_entry(entry)
        return replace(game, log=(*self.log, entry))

    def _rounds_before(self, number: int) -> list[Round]:
        return self.rounds[: max(number - 1, 0)]

    def _with_entry(self, entry: Entry) -> "Game":
        """Return the game with this entry written on its sheet and scored.

        The caller adds it to the log.
        """
        if isinstance(entry, RoundEntry):
            sheet, known = self.sheet.copy_to_change(entry.round), self._rounds_before(entry.round)
        else:
            sheet, known = replace(self.sheet), []
        entry.write(sheet)
        return _game_from_sheet(self.setup, (*self.in_force, entry), sheet, known)

    def _without_last_entry(self) -> "Game":
        """Return the game with its last entry taken off the sheet, for an undo.

        The caller logs the undo.
        """
        entry, rest = self.in_force[-1], self.in_force[:-1]
        if (
            isinstance(entry, RoundEntry)
            and entry.changes_one_row
            and (earlier := self.sheet.row(entry.round).earlier)
        ):
            sheet = self.sheet.with_row(entry.round, earlier)
            return _game_from_sheet(self.setup, rest, sheet, self._rounds_before(entry.round))
        return replay(self.setup, rest)

    def is_unchanged_from(self, before: "Game") -> bool:
        """Return whether the rules, seats, rounds and turns are all as they were `before`."""

        def outcome(game: Game) -> object:
            """Return all about a game that a correction could change."""
            turns = {
                number: (row.turns, row.by_step)
                for number, row in game.sheet.rows.items()
                if row.begun_by
            }
            added = [
                (at, each) for at in sorted(game.sheet.rows) if (each := game.added_in_round(at))
            ]
            rounds = [each._replace(dealing_member=0) for each in game.rounds]
            return game.rules, rounds, game.seating, turns, added, game.sheet.named_winners

        return outcome(self) == outcome(before)

    def renamed(self, names: Mapping[str, str]) -> "Game":
        """Return the game with players renamed throughout its log, by a mapping from old to new."""
        setup = self.setup._replace(
            players=tuple(names.get(player, player) for player in self.setup.players),
            dealer=names.get(self.setup.dealer, self.setup.dealer),
        )
        return replay(setup, (entry.renamed(names) for entry in self.log))


def newcomers(entries: Iterable[Entry]) -> list[str]:
    return [name for entry in entries for name in entry.newcomers]


def replay(setup: Setup, entries: Iterable[Entry] = ()) -> Game:
    """Work out a game from its setup and its log.

    It never refuses an entry, so that a stricter check can't lock anyone out of an old game.
    """
    log, sheet = tuple(entries), Sheet.blank(setup)
    in_force, undone = apply_undos(log)
    for entry in in_force:
        entry.write(sheet)
    return replace(
        _game_from_sheet(setup, tuple(in_force), sheet, []), log=log, undone=tuple(undone)
    )


def _game_from_sheet(
    setup: Setup, in_force: tuple[Entry, ...], sheet: Sheet, known: list[Round]
) -> Game:
    """Return the game that a score sheet comes to: its rounds, seating and status.

    `in_force` are the entries that are not undone. `known` are its first rounds, if those are
    already worked out.
    """
    rounds, seating = work_out_rounds(sheet, known)
    if not rounds[-1].waiting:
        status = Status.FINISHED
    elif sheet.ended:
        status = (
            Status.ENDED if sheet.rules.has_finish and not sheet.named_winners else Status.FINISHED
        )
        rounds = rounds[:-1]
    else:
        status = Status.TIEBREAK if rounds[-1].extra else Status.PLAYING
    return Game(sheet, rounds, seating, status, setup, in_force)
