"""The answer to an entry: what was recorded, what it changed and what comes next."""

from collections.abc import Iterator, Mapping

from scorekeeper.game.phrases import counted, listed
from scorekeeper.game.reddog.claims import announce
from scorekeeper.game.table.log import (
    Dealt,
    Entry,
    Fixed,
    Joined,
    Left,
    Misdealt,
    Played,
    Restated,
    Scored,
    Signal,
    TiebreakSet,
    Turn,
    unwind,
)
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import Round
from scorekeeper.notation.entries import write_entry
from scorekeeper.report import corrections, position
from scorekeeper.report.lines import Line, Tone
from scorekeeper.report.notes import notes, repeated_cards


def reply(before: Game, after: Game) -> list[Line]:
    """Everything but the result or the next player, which each front end shows in its own way."""
    entry = after.log[-1]
    lines = list(_recorded(entry, before, after))
    if done := _round_completed(entry, after):
        lines += [Line(round_summary(after, done)), Line(position.totals(after))]
    current, was = after.in_progress, before.in_progress
    if current and (was is None or position.heading(before) != position.heading(after)):
        if current.extra and not current.turns:
            lines.append(Line(position.tie(after, current), Tone.NOTE))
        lines.append(Line(position.heading(after), Tone.HEADING))
    return lines + notes(after, before)


def _round_completed(entry: Entry, game: Game) -> Round | None:
    if not isinstance(entry, Played | Scored | Left):
        return None
    # It may be gone: an extra round is called off when a contender leaves.
    complete = (each for each in game.rounds if not each.waiting)
    return next((each for each in complete if each.number == entry.round), None)


def last_entry(game: Game) -> str | None:
    """A turn can be saved an instant before a crash, so resuming always shows the last one."""
    in_force = unwind(game.log).in_force
    if not game.log:
        return None
    if game.log[-1] is Signal.UNDO:
        return "Last entry: undo" + (f", back to {_recalled(in_force[-1])}" if in_force else "")
    return f"Last entry: {_recalled(in_force[-1])}" if in_force else None


def _recalled(entry: Entry) -> str:
    line = write_entry(entry).removesuffix(",")
    return f"{line} (round {entry.round})" if isinstance(entry, Played | Scored) else line


def _recorded(entry: Entry, before: Game, after: Game) -> Iterator[Line]:
    match entry:
        case Played(number, player, turn):
            points = turn.points(after.setup.scoring)
            yield _turn(player, turn, points, before.totals[player] + points)
            yield from repeated_cards(after, number, player)
        case Fixed(number, player, _):
            yield from corrections.correction(before, after, number)
            yield from repeated_cards(after, number, player)
        case Restated(number, _):
            yield from corrections.correction(before, after, number)
        case Joined():
            yield Line(_joined(entry, after))
        case Left(_, player):
            kept = counted(after.totals[player], "point")
            way_back = "" if before.rounds[-1].extra else f' "join {player}" brings them back.'
            yield Line(f"{player} leaves with {kept}.{way_back}")
        case Dealt(number, player):
            stand = " The turns already taken stand." if after.rounds[number - 1].turns else ""
            yield Line(f"{player} is the dealer of round {number}.{stand}")
        case Misdealt(number):
            void = counted(len(before.rounds[-1].turns), "turn")
            again = f" {after.in_progress.dealer} deals again." if after.in_progress else ""
            yield Line(f"Misdeal: {void} of round {number} voided.{again}")
            yield from corrections.changed_totals(before, after)
        case TiebreakSet(setting):
            yield Line(f"The tiebreak is now {setting}.")
            yield from corrections.consequences(before, after)
        case Signal.END:
            yield Line("The game stops here.")
        case Signal.UNDO:
            yield Line(f"Undone: {_recalled(unwind(before.log).in_force[-1])}.")
            yield from corrections.consequences(before, after)
        case Signal.REDO:
            yield Line(f"Redone: {_recalled(unwind(after.log).in_force[-1])}.")
            yield from corrections.consequences(before, after)


def verdict(turn: Turn) -> str:
    if turn.target and turn.card:
        return announce(turn.target, turn.card)
    outcome = "Match" if turn.hit else "No match"
    return f"{outcome} against {turn.target}." if turn.target else f"{outcome}."


def _turn(player: str, turn: Turn, points: int, total: int) -> Line:
    if turn.hit:
        return Line(f"{verdict(turn)} {player} +{points}, now on {total}.", Tone.MATCH)
    return Line(f"{verdict(turn)} {player} stays on {total}.", Tone.MISS)


def scorers(points: Mapping[str, int]) -> str:
    names = [name if won == 1 else f"{name} (+{won})" for name, won in points.items() if won]
    return f"{listed(names or ['nobody'])} scored"


def round_summary(game: Game, done: Round) -> str:
    points = {name: turn.points(game.setup.scoring) for name, turn in done.turns.items()}
    return f"Round {done.number}: {scorers(points)}."


def _joined(entry: Joined, game: Game) -> str:
    player, seated = entry.player, game.seating.seated
    first_round = entry.round + (player not in game.rounds[entry.round - 1].waiting)
    return (
        f"{player} joins from round {first_round}, seated after "
        f"{seated[seated.index(player) - 1]}, on {counted(game.totals[player], 'point')}."
    )
