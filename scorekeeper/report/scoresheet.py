"""The round-by-round sheet and the race, ready to draw."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.game.entries.turns import who_sat_out
from scorekeeper.game.table.calls import summed
from scorekeeper.game.table.replay import Game


class Cell(NamedTuple):
    points: int | None  # None for a bid whose tricks are not in
    said: str  # what the points came from, if they were not simply given
    corrected: bool
    counted: bool
    missed: bool = False  # It is no turn, but what missing the round cost.
    answers: str = ""  # the bid and the tricks, as "3/4"
    too_late: int = 0  # points that were pegged after the game was won
    penalty: int = 0  # which the points already allow for

    @property
    def figure(self) -> str:
        if self.missed:
            return f"~{self.points}"
        figure = "" if self.points is None else str(self.points)
        figure = figure if self.counted else f"({figure})"
        figure += f"({self.too_late:+})" if self.too_late else ""
        figure += "p" if self.penalty else ""
        return f"{figure}*" if self.corrected else figure


class SheetRound(NamedTuple):
    round: int
    dealer: str | None  # None beyond the finish
    extra: bool
    cells: dict[str, Cell]
    dealt_by: str | None = None  # the person, if the dealer is a team
    sat_out: Sequence[str] = ()  # those whom a correction can give a turn
    why_impossible: str = ""

    @property
    def heading(self) -> str:
        return f"{self.round}{'x' if self.extra else ''}{'!' if self.why_impossible else ''}"


def rounds(game: Game) -> list[SheetRound]:
    """Return the score sheet's rounds ready to draw, including any that were entered
    after the point where the game ended.
    """
    uncounted, missed = set(game.uncounted), game.missed_rounds
    reached = {each.number: each for each in game.rounds}
    sheet = []
    for number in sorted(reached.keys() | {number for number, _ in uncounted}):
        row, played, turns = game.sheet.row(number), reached.get(number), game.turns(number)
        cells = {
            player: Cell(
                points,
                game.variant.describe_turn(turns[player]),
                corrected=player in row.corrected,
                counted=player in game.counted(number),
                penalty=game.variant.penalty_in(turns[player]),
            )
            for player, points in game.points_in_round(number).items()
        }
        for player in row.calls.pegged.keys() & cells.keys():
            too_late = row.turns[player].figure - turns[player].figure
            cells[player] = cells[player]._replace(too_late=too_late)
        for player in row.begun_by if row.by_step else ():
            is_counted = (number, player) not in uncounted
            cell = cells.get(player) or Cell(None, "", player in row.corrected, is_counted)
            answers = game.variant.in_short(player, row.by_step)
            cells[player] = cell._replace(answers=answers)
        for player, cost in missed.get(number, {}).items():
            cells[player] = Cell(cost, "", corrected=False, counted=True, missed=True)
        if played:
            away, why = who_sat_out(game, number), game.why_impossible(number)
            sheet.append(
                SheetRound(number, played.dealer, played.extra, cells, played.dealt_by, away, why)
            )
        else:
            sheet.append(SheetRound(number, None, False, cells))
    return sheet


def added_cells(game: Game) -> dict[str, str]:
    """Return the sheet's Added column: each player's points that stand in no round's cell."""
    corrected = {name for row in game.sheet.rows.values() for name in row.added_corrected}
    added = {name: game.added(name) - game.cost_of_missed_rounds(name) for name in game.names}
    return {
        name: f"{points:+}" + ("*" if name in corrected else "")
        for name, points in added.items()
        if points or name in corrected
    }


def legend(game: Game, sheet: list[SheetRound], dealer_mark: str) -> str:
    """Return the key to the marks that this sheet uses."""
    cells, added = [cell for each in sheet for cell in each.cells.values()], added_cells(game)
    marks = {
        "bid/tricks, then points": any(cell.answers for cell in cells),
        f"{dealer_mark} dealer": any(each.dealer for each in sheet),
        "* corrected": any(cell.corrected for cell in cells) or "*" in "".join(added.values()),
        "( ) uncounted": any(cell.too_late or not cell.counted for cell in cells),
        "~ missed, at the round's average": any(cell.missed for cell in cells),
        f"p after a penalty for {game.variant.penalty_for}": any(cell.penalty for cell in cells),
        "! not possible as entered": any(each.why_impossible for each in sheet),
        "x extra round": any(each.extra for each in sheet),
    }
    return " · ".join(mark for mark, used in marks.items() if used)


def race(game: Game) -> dict[str, list[int]]:
    """Return each player's total before round 1 and after each round since, in order of place.

    Once play has begun, somebody who has had no turn is left out, since 0 may look like the lead.
    """
    have_played = game.rounds[-1].have_played if game.rounds else ()
    names = [name for _, name, _ in game.standings if name in have_played or not have_played]
    begun = [each for each in game.rounds if each.turns or each.added or not each.waiting]
    totals, missed = [summed(game.added_in_round(0))], game.missed_rounds
    for each in begun:  # A latecomer pays for each round where the sheet shows it.
        totals.append(summed(totals[-1], each.points, each.added, missed.get(each.number, {})))
    return {name: [each.get(name, 0) for each in totals] for name in names}


def bars(game: Game) -> dict[str, float]:
    """Return the length of the bar beside each name in the standings, from 0 to 1.

    In a game to a score it shows progress towards that score, and otherwise the best total has the
    longest. Those who can't win have none.
    """
    rules, totals = game.rules, game.totals
    running = [name for name in game.seating.still_in if name not in game.unplayed]
    if finish := rules.to or rules.out_at:
        return {name: min(max(totals[name] / finish, 0), 1) for name in running}
    merits = {name: rules.merit(totals[name]) for name in running}
    worst, best = min([0, *merits.values()]), max([0, *merits.values()])
    return {name: (merit - worst) / (best - worst or 1) for name, merit in merits.items()}
