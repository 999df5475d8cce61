"""The lines of play in a game whose points the table works out."""

from collections.abc import Mapping

from scorekeeper.game.entries.calls import scoring_entry
from scorekeeper.game.entries.turns import Restated
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.table.log import Entry
from scorekeeper.notation import figures, scorers
from scorekeeper.notation.context import LineContext, Patterns, PlayLines, nobody_patterns


def _entry_for_some(context: LineContext, points: Mapping[str, int]) -> Entry:
    """Return the entry that gives these players their points, now or as a correction."""
    if context.fixing is None:
        return scoring_entry(context.game, points)
    return Restated.entry_for_some(context.game, context.fixing, points)


def _round_scored_by(context: LineContext, marks: scorers.Scorers) -> Entry:
    """Return the entry for a whole round, given who scored and the number typed for each."""
    if unmarked := [name for name, mark in marks.items() if mark is None]:
        raise NotUnderstood(f"Say how many points for {listed(unmarked)}, after the name.")
    return context.entry_for_round(
        {name: figures.read_figure(mark or "") for name, mark in marks.items()}
    )


def _plus_line(context: LineContext, text: str) -> Entry:
    """Return the entry for what follows a "+": those named scored, and the rest did not."""
    if len(figures.read_numbers(text) or []) > 1:
        return _figures_line(context, text)  # +5 -3 0
    try:
        marks = scorers.read_scorers(text, context.names, context.due_if_any)
        return _round_scored_by(context, marks)
    except NotUnderstood:
        if not any(map(figures.is_number, text.split()[1:])):
            raise
    return context.entry_for_round(figures.read_named_points(text, context.names))  # +ann 13 dee 8


def _list_that_scored(context: LineContext, text: str) -> Entry:
    return _round_scored_by(context, scorers.read_several(text, context.names, context.due_if_any))


def _figures_line(context: LineContext, text: str) -> Entry:
    """Return the entry for a line of points, such as "13 0 5 8" or "bob 12 ann 3".

    Numbers without names go to the players in the order of the sheet.
    """
    game, numbers = context.game, figures.read_numbers(text)
    if numbers is None:
        return _entry_for_some(context, figures.read_named_points(text, context.names))
    if len(numbers) == 1 and context.fixing is None:
        waiting = game.current().waiting
        if not game.asking.names:
            raise NotUnderstood(f"Whose {numbers[0]} is that? Put the name first.")
        return _entry_for_some(context, {waiting[0]: numbers[0]})
    if context.fixing is None and game.current().turns and game.asking.names:
        raise NotAllowed(
            f"A row is for a whole round, and round {context.round} has begun with "
            f"{listed(game.current().turns)}.",
            remedy=f"Give the rest one at a time. Still to play: {listed(context.due)}.",
        )
    points = figures.assign_in_order(numbers, context.due)
    if context.fixing is None:  # They count in the order of play.
        points = {name: points[name] for name in game.current().waiting}
    return context.entry_for_round(points)


def _plain_patterns(line: str) -> Patterns:
    return {"{text}": _figures_line} if ":" in line else {"scored {text}": _plus_line}


LINES = PlayLines(
    _plain_patterns,
    spoken={
        "{text}": _figures_line,
        "{text} scored": _list_that_scored,
        **nobody_patterns(lambda context: context.entry_for_round({})),
    },
    write_points=figures.write_named_points,
    after_a_name="{}'s points",
)
