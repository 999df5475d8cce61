"""The lines that give points. They are the same for this round and, after "fix", an old one."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.game.entries.calls import Called, Closed
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored, correctable_players
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.declared import Entering
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.notation import figures, scorers
from scorekeeper.notation.rule_words import Known, usual_rules
from scorekeeper.notation.turn_words import read_worth
from scorekeeper.notation.words import Unrecognised, count_of


class Place(NamedTuple):
    """Where on the sheet a line is to go."""

    game: Game
    fixing: int | None = None  # a round, for a correction
    known: Known = usual_rules

    @property
    def round(self) -> int:
        return self.game.current().number

    @property
    def due(self) -> list[str]:
        """Whose points a line for the whole round gives, in the sheet's order."""
        game = self.game
        due = (
            game.current().waiting
            if self.fixing is None
            else correctable_players(game, self.fixing)
        )
        return game.in_sheet_order(due)

    def some(self, points: Mapping[str, int]) -> Entry:
        rules = self.game.rules
        if rules.one_scorer or (rules.as_you_go and self.fixing is None):
            return self.whole(points)
        return Scored(self.round, points) if self.fixing is None else Restated(self.fixing, points)

    def whole(self, points: Mapping[str, int]) -> Entry:
        if self.fixing is not None:
            return Restated.whole(self.game, self.fixing, points)
        if self.game.rules.as_you_go:
            return Called(self.round, points) if points else Closed(self.round)
        return Scored.closing(self.game, points)


def read_round(text: str) -> int:
    number = count_of(text.lower().removeprefix("round "))
    if number is None:
        raise NotUnderstood(f"{quoted(text)} is no round. Give its number.")
    return number


def turn(place: Place, turn: Turn, player: str | None = None, *, anyway: bool = False) -> Entry:
    if place.fixing is None:
        return Played(place.round, player or place.game.current().waiting[0], turn, anyway)
    if player is None:
        raise NotUnderstood("Say whose turn to fix: the round, then the name, then the turn.")
    return Fixed(place.fixing, player, turn)


def scored(place: Place, text: str) -> Entry:
    if not place.game.rules.refereed and len(figures.read_numbers(text) or []) > 1:
        return row(place, text)  # +5 -3 0
    try:
        return _round_of(place, scorers.read_scorers(text, place.game.names, _all(place)))
    except NotUnderstood:
        if place.game.rules.refereed or not any(map(figures.is_number, text.split()[1:])):
            raise
    return place.whole(figures.read_named_points(text, place.game.names))  # +ann 13 dee 8


def several_scored(place: Place, text: str) -> Entry:
    """One name without a + in front is that player's turn, and never closes the round."""
    marks = scorers.read_spoken_list(text, place.game.names, _all(place))
    if len(marks) == 1 and not scorers.is_everyone(text):
        raise Unrecognised(f"Say what {listed(marks)} scored.")
    return _round_of(place, marks)


def _all(place: Place) -> list[str]:
    """As `due`, but with no refusal yet, since the line may prove to be something else."""
    try:
        return place.due
    except NotAllowed:
        return []


def _round_of(place: Place, marks: scorers.Marks) -> Entry:
    if place.game.rules.refereed:
        return place.whole(
            {name: 1 if mark is None else read_worth(mark) for name, mark in marks.items()}
        )
    if unmarked := [name for name, mark in marks.items() if mark is None]:
        raise NotUnderstood(f"Say how many points for {listed(unmarked)}, after the name.")
    return place.whole({name: figures.read_figure(mark or "") for name, mark in marks.items()})


def row(place: Place, text: str) -> Entry:
    """Numbers in the sheet's order, or each after a name."""
    game, numbers = place.game, figures.read_numbers(text)
    if numbers is None:
        points = figures.read_named_points(text, game.names)
        return _whole_row_of_matches(place, points) if game.rules.refereed else place.some(points)
    if len(numbers) == 1 and not game.rules.entering.takes_turns:
        raise NotUnderstood(f"Whose {numbers[0]} is that? Put the name first.")
    if len(numbers) == 1 and place.fixing is None and game.rules.entering is Entering.ROUND:
        return place.some({game.current().waiting[0]: numbers[0]})
    if game.rules.as_you_go and place.fixing is None:  # They count in the order of play.
        points = figures.in_order(numbers, place.due)
        return place.whole({name: points[name] for name in game.current().waiting})
    _require_not_begun(place)
    points = figures.in_order(numbers, place.due)
    return _whole_row_of_matches(place, points) if game.rules.refereed else place.whole(points)


def _whole_row_of_matches(place: Place, points: dict[str, int]) -> Entry:
    if len(points) == 1:
        raise Unrecognised("One player's points are a turn, not a row.")
    for figure in filter(None, points.values()):
        read_worth(str(figure))
    if missing := [player for player in place.due if player not in points]:
        raise NotUnderstood(f"That row has nothing for {listed(missing)}. Give everyone's points.")
    _require_not_begun(place)
    return place.whole(points)


def _require_not_begun(place: Place) -> None:
    if place.fixing is None and (begun := place.game.current().turns):
        raise NotAllowed(
            f"A row is for a whole round, and round {place.round} has begun with {listed(begun)}.",
            remedy=f"Give the rest one at a time. Still to play: {listed(place.due)}.",
        )


def write_points(points: Mapping[str, int], game: Game) -> str:
    if game.rules.refereed:
        return scorers.write_scorers(points)
    return figures.write_named_points(points)
