"""The lines of play in a game whose points the table works out."""

from collections.abc import Mapping

from scorekeeper.game.entries.calls import scoring_entry
from scorekeeper.game.entries.turns import Restated
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.table.log import Entry
from scorekeeper.notation import figures, scorers
from scorekeeper.notation.context import (
    LineContext,
    Patterns,
    PlayLines,
    TwoReadings,
    nobody_patterns,
)
from scorekeeper.notation.figures import write_named_points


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
    _refuse_a_count_with_dashes(context, text)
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
    """Return the entry for a line of points, such as "13 0 5 8" or "bob 12 ann 3"."""
    points = _read_figures(context, text)
    if "=" in text and context.fixing is None:
        named = write_named_points(points)
        new_totals = f"totals {named}"
        if len(points) == 1:
            new_totals = " is on ".join(named.rsplit(": ", 1))
        raise TwoReadings([named, new_totals], "Is that this round's points, or the new total?")
    return _entry_for_some(context, points)


def _read_figures(context: LineContext, text: str, word: str = "") -> dict[str, int]:
    """Return the figures in a line by player, in the order in which they count.

    Those with no names go to the names at the prompt, from left to right: one figure, or all. In a
    correction they are in the order of the sheet. `word` is any that the line began with.
    """
    game, numbers = context.game, figures.read_numbers(text)
    _refuse_a_count_with_dashes(context, text)
    if numbers is None:
        return figures.read_named_points(text, context.names)
    _refuse_dashes_that_could_part_a_row(context, text, word)
    if context.fixing is not None:
        return figures.assign_in_order(numbers, context.due)
    waiting, names = game.current().waiting, game.asking.names
    if len(numbers) > 1:
        points = figures.assign_in_order(numbers, names or context.due)
        return {name: points[name] for name in waiting}
    whose = f"Whose {numbers[0]} is that? Put the name first."
    if not names:
        raise NotUnderstood(whose)
    if names[0] != waiting[0]:
        lines = [f"{word} {name}: {numbers[0]}".strip() for name in (names[0], waiting[0])]
        raise TwoReadings(lines, whose)
    return {names[0]: numbers[0]}


def _refuse_a_count_with_dashes(context: LineContext, text: str) -> None:
    """Refuse a subtraction where points are called as you go, since "15-2" is a count there."""
    if context.game.variant.adds_calls and figures.subtracts(text):
        raise NotUnderstood("A dash may be a count here, as in fifteen-two. Give what it comes to.")


def _refuse_dashes_that_could_part_a_row(context: LineContext, text: str, word: str) -> None:
    """Refuse a line such as "10-7", if it has one number for each of those who are due."""
    parts = figures.parts_between_dashes(text)
    if not 1 < len(parts) == len(context.due):
        return
    start = word if context.fixing is None else f"fix {context.fixing}"
    readings = [" ".join(parts)]
    if context.fixing is None:
        readings += [f"{name}: {'-'.join(parts)}" for name in context.game.asking.names[:1]]
    raise TwoReadings(
        [f"{start} {each}".strip() for each in readings],
        "Is that a figure each, or a subtraction? Put spaces between figures, or a name in front.",
    )


def _totals_line(context: LineContext, text: str) -> Entry:
    """Return the entry for a round that is given as the totals after it: "totals 95 80 55"."""
    return _entry_for_totals(context, _read_figures(context, text, "totals"))


def _is_on(context: LineContext, player: str, figure: str) -> Entry:
    return _entry_for_totals(context, {player: figures.read_figure(figure)})


def _entry_for_totals(context: LineContext, totals: Mapping[str, int]) -> Entry:
    """Return the entry for the points that would bring these players to these totals."""
    if context.fixing is not None:
        raise NotUnderstood("A correction gives the round's own points, and not a total.")
    if context.game.variant.works_out_points:
        raise NotUnderstood("Points are worked out here, so give the round's own figures.")
    so_far = context.game.totals
    points = {name: total - so_far.get(name, 0) for name, total in totals.items()}
    entry = context.game.checked(scoring_entry(context.game, points))
    # Said twice, or only as a remark, it would pass for a round in which nobody scored.
    is_all_there_is = len(points) > 1 or not context.game.asking.names
    is_news = any(points.values()) or context.game.current().turns or context.anyway
    if is_all_there_is and not is_news:
        raise NotAllowed("The sheet says that already.", remedy='If nobody scored, type "+0".')
    return entry


def _plain_patterns(line: str) -> Patterns:
    if ":" in line:
        return {"{text}": _figures_line}
    return {"scored {text}": _plus_line}


LINES = PlayLines(
    _plain_patterns,
    spoken={
        "{text}": _figures_line,
        "{text} scored": _list_that_scored,
        "totals {text}": _totals_line,
        "{player} is on {figure}": _is_on,
        **nobody_patterns(lambda context: context.entry_for_round({})),
    },
    write_points=figures.write_named_points,
    after_a_name="{}'s points",
)
