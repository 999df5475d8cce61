"""A game and its log. All else is derived from the setup and the log, and none is stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.table.log import Entry, Redo, RoundEntry, Step, Undo, unwind
from scorekeeper.game.table.rounds import Round, walk
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State, Status


@dataclass(frozen=True)
class Game(State):
    setup: Setup  # as it was at the start; `agreed` is how it now holds
    in_force: tuple[Entry, ...]
    log: tuple[Entry, ...] = ()
    undone: tuple[Entry, ...] = ()

    @property
    def revision(self) -> int:
        return len(self.log)

    def checked(self, entry: Entry) -> Entry:
        """The entry as it will be logged, or a refusal."""
        if isinstance(entry, Step):
            return entry.within(len(self.in_force if isinstance(entry, Undo) else self.undone))
        return entry.checked(self)

    def meaning(self, entry: Entry) -> object:
        return self.revision if isinstance(entry, Step) else entry.meaning(self)

    def after(self, entry: Entry) -> "Game":
        """The same as a replay with one more entry, without going over the earlier rounds again."""
        game = self
        if isinstance(entry, Undo):
            for _ in range(entry.times):
                game = replace(game._without_last(), undone=(*game.undone, game.in_force[-1]))
        elif isinstance(entry, Redo):
            for _ in range(entry.times):
                game = replace(game._with(game.undone[-1]), undone=game.undone[:-1])
        else:
            game = game._with(entry)
        return replace(game, log=(*self.log, entry))

    def _before(self, number: int) -> list[Round]:
        return self.rounds[: max(number - 1, 0)]

    def _with(self, entry: Entry) -> "Game":
        if isinstance(entry, RoundEntry):
            sheet, known = self.sheet.copy_to_change(entry.round), self._before(entry.round)
        else:
            sheet, known = replace(self.sheet), []
        entry.write(sheet)
        return _game(self.setup, (*self.in_force, entry), sheet, known)

    def _without_last(self) -> "Game":
        entry, rest = self.in_force[-1], self.in_force[:-1]
        # A join changes more than its row, so the row's earlier state is not enough to undo it.
        if (
            isinstance(entry, RoundEntry)
            and not entry.newcomers
            and (earlier := self.sheet.row(entry.round).earlier)
        ):
            sheet = self.sheet.with_row(entry.round, earlier)
            return _game(self.setup, rest, sheet, self._before(entry.round))
        return replay(self.setup, rest)

    def is_unchanged_from(self, before: "Game") -> bool:
        def outcome(game: Game) -> object:
            turns = {number: row.turns for number, row in game.sheet.rows.items() if row.turns}
            return game.rules, game.rounds, game.seating, turns

        return outcome(self) == outcome(before)

    def renamed(self, names: Mapping[str, str]) -> "Game":
        players, dealer, rules = self.setup
        players = tuple(names.get(player, player) for player in players)
        setup = Setup(players, names.get(dealer, dealer), rules)
        return replay(setup, (entry.renamed(names) for entry in self.log))


def newcomers(entries: Iterable[Entry]) -> list[str]:
    return [name for entry in entries for name in entry.newcomers]


def replay(setup: Setup, entries: Iterable[Entry] = ()) -> Game:
    """Never refuses an entry, so that a stricter check can't lock anyone out of an old game."""
    log, sheet = tuple(entries), Sheet.blank(setup)
    in_force, undone = unwind(log)
    for entry in in_force:
        entry.write(sheet)
    return replace(_game(setup, tuple(in_force), sheet, []), log=log, undone=tuple(undone))


def _game(setup: Setup, in_force: tuple[Entry, ...], sheet: Sheet, known: list[Round]) -> Game:
    rounds, seating = walk(sheet, known)
    if not rounds[-1].waiting:
        status = Status.FINISHED
    elif sheet.ended:
        early = sheet.rules.has_finish
        status, rounds = Status.ENDED if early else Status.FINISHED, rounds[:-1]
    else:
        status = Status.TIEBREAK if rounds[-1].extra else Status.PLAYING
    return Game(sheet, rounds, seating, status, setup, in_force)
