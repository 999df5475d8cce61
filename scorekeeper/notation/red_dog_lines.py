"""The lines of play in Red Dog: a turn, or who scored in a round."""

from scorekeeper.game.entries.turns import Fixed, Played
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Entry
from scorekeeper.game.variants.red_dog.turns import HIT
from scorekeeper.notation import figures, scorers
from scorekeeper.notation.context import LineContext, Patterns, PlayLines, nobody_patterns
from scorekeeper.notation.players import marks_by_player, read_names
from scorekeeper.notation.turn_words import is_plain_turn, read_worth
from scorekeeper.notation.words import AND, Unrecognised


def _turn(context: LineContext, turn: Turn, player: str | None = None) -> Entry:
    """Return the entry that records one turn or, after "fix N", corrects it.

    With no `player`, it is the next player's.
    """
    if context.fixing is None:
        player = player or context.game.current().waiting[0]
        return Played(context.round, player, turn, context.anyway)
    if player is None:
        raise NotUnderstood("Say whose turn to fix: the round, then the name, then the turn.")
    return Fixed(context.fixing, player, turn)


def _round_scored_by(context: LineContext, marks: scorers.Scorers) -> Entry:
    """Return the entry for a whole round, given who scored and any worth typed for each."""
    return context.entry_for_round(
        {name: 1 if mark is None else read_worth(mark) for name, mark in marks.items()}
    )


def _plus_line(context: LineContext, text: str) -> Entry:
    """Return the entry for what follows a "+": those named scored, and the rest did not."""
    return _round_scored_by(context, scorers.read_scorers(text, context.names, context.due_if_any))


def _list_that_scored(context: LineContext, text: str) -> Entry:
    return _round_scored_by(context, scorers.read_several(text, context.names, context.due_if_any))


def _only_these(context: LineContext, names: str) -> Entry:
    """Return the entry for "only Dad" or "just Gran and Tom": they scored, and the rest did not."""
    scored = marks_by_player(read_names(names, context.names, AND))
    if not scored:
        raise Unrecognised("Say who scored.")
    return _round_scored_by(context, scored)


def _row(context: LineContext, text: str) -> Entry:
    """Return the entry for a round given as figures, which needs one for everybody."""
    figures.refuse_all_sums_but_adding(text)
    numbers = figures.read_numbers(text)
    if numbers is None:
        points = figures.read_named_points(text, context.names)
    else:
        _require_not_begun(context)
        points = figures.assign_in_order(numbers, context.due)
    if len(points) == 1:
        raise Unrecognised("One player's points are a turn, not a row.")
    for figure in filter(None, points.values()):
        read_worth(str(figure))
    if missing := [player for player in context.due if player not in points]:
        raise NotUnderstood(f"That row has nothing for {listed(missing)}. Give everyone's points.")
    _require_not_begun(context)
    return context.entry_for_round(points)


def _require_not_begun(context: LineContext) -> None:
    """Refuse a row of everyone's points if the round already has a turn in it."""
    if context.fixing is None and (begun := context.game.current().turns):
        raise NotAllowed(
            f"A row is for a whole round, and round {context.round} has begun with "
            f"{listed(begun)}.",
            remedy=f"Give the rest one at a time. Still to play: {listed(context.due)}.",
        )


def _plain_patterns(line: str) -> Patterns:
    if ":" in line:
        return {"{player} : {turn}": _turn}
    if is_plain_turn(line):
        return {"scored {text}": _plus_line, "{turn}": _turn}
    return {"scored {text}": _plus_line}


LINES = PlayLines(
    _plain_patterns,
    spoken={
        "{text}": _row,
        "{text} scored": _list_that_scored,
        **nobody_patterns(lambda context: context.entry_for_round({})),
        "{player} {turn}": _turn,
        "{turn}": _turn,
        "only {names}": _only_these,
        "just {names}": _only_these,
        "everyone but {names}": lambda context, names: _plus_line(context, f"all but {names}"),
        "{player} got one": lambda context, player: _turn(context, HIT, player),
    },
    write_points=scorers.write_scorers,
    after_a_name="how {}'s turn went",
)
