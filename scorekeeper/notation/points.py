"""The lines that give points. They are the same for this round and, after "fix", an old one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorekeeper.game.entries.calls import Called, Closed
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored, correctable_players
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.declared import Entering
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.variant import HIT
from scorekeeper.notation import figures, scorers
from scorekeeper.notation.players import WholeSeats, marks_by_player, read_names
from scorekeeper.notation.rule_words import KnownGames, usual_rules
from scorekeeper.notation.turn_words import read_worth
from scorekeeper.notation.words import AND, Unrecognised, read_count


class LineContext(NamedTuple):
    """What a line is read against: a game and, after "fix N", the round that it corrects."""

    game: Game
    fixing: int | None = None  # a round, for a correction
    known: KnownGames = usual_rules
    whole_seats: bool = False  # whether a team answers only to its own name

    @property
    def names(self) -> Sequence[str]:
        return WholeSeats(self.game.names) if self.whole_seats else self.game.names

    @property
    def round(self) -> int:
        return self.game.current().number

    @property
    def due(self) -> list[str]:
        """The players who get a number from a line such as "13 0 5 8", in the order of the sheet.

        They are those still to play or, in a correction, those who played that round.
        """
        game = self.game
        due = (
            game.current().waiting
            if self.fixing is None
            else correctable_players(game, self.fixing)
        )
        return game.in_sheet_order(due)

    def entry_for_some(self, points: Mapping[str, int]) -> Entry:
        """Return the entry that gives these players their points, and leaves the others alone.

        Under the "one scorer" rule the others get 0 instead, except in a correction.
        """
        rules = self.game.rules
        if self.fixing is None:
            return (
                Scored(self.round, points)
                if rules.entering.takes_turns
                else self.entry_for_round(points)
            )
        is_as_written = points.items() <= self.game.points_in_round(self.fixing).items()
        if rules.one_scorer and not is_as_written:
            return self.entry_for_round(points)
        return Restated(self.fixing, points)

    def entry_for_round(self, points: Mapping[str, int]) -> Entry:
        """Return the entry that completes the round with these points, and 0 for everyone else.

        In a game that is scored as you go, it only adds the points, and the round stays open.
        """
        if self.fixing is not None:
            return Restated.entry_for_round(self.game, self.fixing, points)
        if self.game.rules.as_you_go:
            return Called(self.round, points) if points else Closed(self.round)
        return Scored.closing(self.game, points)


def read_round(text: str) -> int:
    """Return the number in text such as "3" or "round 3", or refuse it."""
    number = read_count(text.lower().removeprefix("round "))
    if number is None:
        raise NotUnderstood(f"{quoted(text)} is no round. Give its number.")
    return number


def turn_entry(
    context: LineContext, turn: Turn, player: str | None = None, *, anyway: bool = False
) -> Entry:
    """Return the entry that records one turn of Red Dog or, after "fix N", corrects it.

    With no `player`, it is the next player's. `anyway` allows a turn out of order.
    """
    if context.fixing is None:
        return Played(context.round, player or context.game.current().waiting[0], turn, anyway)
    if player is None:
        raise NotUnderstood("Say whose turn to fix: the round, then the name, then the turn.")
    return Fixed(context.fixing, player, turn)


def read_plus_line(context: LineContext, text: str) -> Entry:
    """Return the entry for what follows a "+": those named scored, and the rest did not."""
    if not context.game.rules.refereed and len(figures.read_numbers(text) or []) > 1:
        return read_figures_line(context, text)  # +5 -3 0
    try:
        return _entry_for_scorers(
            context, scorers.read_scorers(text, context.names, _due_if_any(context))
        )
    except NotUnderstood:
        if context.game.rules.refereed or not any(map(figures.is_number, text.split()[1:])):
            raise
    return context.entry_for_round(figures.read_named_points(text, context.names))  # +ann 13 dee 8


def read_list_that_scored(context: LineContext, text: str) -> Entry:
    """Return the entry for a line such as "Ann and Dee scored", given the `text` before "scored".
    Everyone else gets 0.

    A single name is refused here, since "Ann scored" is just Ann's turn.
    """
    marks = scorers.read_spoken_list(text, context.names, _due_if_any(context))
    if len(marks) == 1 and not scorers.is_everyone(text):
        raise Unrecognised(f"Say what {listed(marks)} scored.")
    return _entry_for_scorers(context, marks)


def read_only_these(context: LineContext, names: str) -> Entry:
    """Return the entry for "only Dad" or "just Gran and Tom": they scored, and the rest did not."""
    _require_red_dog(context)
    scored = marks_by_player(read_names(names, context.names, AND))
    if not scored:
        raise Unrecognised("Say who scored.")
    return _entry_for_scorers(context, scored)


def read_everyone_but(context: LineContext, names: str) -> Entry:
    _require_red_dog(context)
    return read_plus_line(context, f"all but {names}")


def read_got_one(context: LineContext, player: str) -> Entry:
    _require_red_dog(context)
    return turn_entry(context, HIT, player)


def _require_red_dog(context: LineContext) -> None:
    if not context.game.rules.refereed:
        raise Unrecognised("Give each name and then its points.")


def _due_if_any(context: LineContext) -> list[str]:
    """Return the players still to play in the round, or an empty list if the round can't take
    points.

    It does not refuse, since the line may turn out not to be about points.
    """
    try:
        return context.due
    except NotAllowed:
        return []


def _entry_for_scorers(context: LineContext, marks: scorers.Scorers) -> Entry:
    """Return the entry for a whole round, given who scored and any number typed for each.

    The number is optional in Red Dog, and required in other games.
    """
    if context.game.rules.refereed:
        return context.entry_for_round(
            {name: 1 if mark is None else read_worth(mark) for name, mark in marks.items()}
        )
    if unmarked := [name for name, mark in marks.items() if mark is None]:
        raise NotUnderstood(f"Say how many points for {listed(unmarked)}, after the name.")
    return context.entry_for_round(
        {name: figures.read_figure(mark or "") for name, mark in marks.items()}
    )


def read_figures_line(context: LineContext, text: str) -> Entry:
    """Return the entry for a line of points, such as "13 0 5 8" or "bob 12 ann 3".

    Numbers without names go to the players in the order of the sheet.
    """
    game, numbers = context.game, figures.read_numbers(text)
    if numbers is None:
        points = figures.read_named_points(text, context.names)
        return (
            _red_dog_row(context, points) if game.rules.refereed else context.entry_for_some(points)
        )
    if len(numbers) == 1 and not game.rules.entering.takes_turns:
        raise NotUnderstood(f"Whose {numbers[0]} is that? Put the name first.")
    if len(numbers) == 1 and context.fixing is None and game.rules.entering is Entering.ROUND:
        return context.entry_for_some({game.current().waiting[0]: numbers[0]})
    if game.rules.as_you_go and context.fixing is None:  # They count in the order of play.
        points = figures.assign_in_order(numbers, context.due)
        return context.entry_for_round({name: points[name] for name in game.current().waiting})
    _require_not_begun(context)
    points = figures.assign_in_order(numbers, context.due)
    return _red_dog_row(context, points) if game.rules.refereed else context.entry_for_round(points)


def _red_dog_row(context: LineContext, points: dict[str, int]) -> Entry:
    """Return the entry for a round of Red Dog given as figures, which needs one for everybody."""
    if len(points) == 1:
        raise Unrecognised("One player's points are a turn, not a row.")
    for figure in filter(None, points.values()):
        read_worth(str(figure))
    if missing := [player for player in context.due if player not in points]:
        raise NotUnderstood(f"That row has nothing for {listed(missing)}. Give everyone's points.")
    _require_not_begun(context)
    return context.entry_for_round(points)


def _require_not_begun(context: LineContext) -> None:
    """Refuse a line with everyone's points, such as "13 0 5 8", if the round already
    has a turn in it.
    """
    if context.fixing is None and (begun := context.game.current().turns):
        number = context.round
        raise NotAllowed(
            f"A row is for a whole round, and round {number} has begun with {listed(begun)}.",
            remedy=f"Give the rest one at a time. Still to play: {listed(context.due)}.",
        )


def write_points(points: Mapping[str, int], game: Game) -> str:
    if game.rules.refereed:
        return scorers.write_scorers(points)
    return figures.write_named_points(points)
