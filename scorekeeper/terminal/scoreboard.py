"""One game on the screen: its standings, its sheet and what comes next."""

from scorekeeper.game.table.replay import Game
from scorekeeper.report import position, replies, scoresheet
from scorekeeper.report.lines import Line, Tone
from scorekeeper.terminal.columns import Column, show_in_blocks, show_table, span, words
from scorekeeper.terminal.console import say, screen, text
from scorekeeper.terminal.streams import BARS

_NARROWEST_RACE = 6
_MARKS = {
    "d": "d dealer",
    "*": "* corrected",
    "(": "( ) uncounted",
    "x": "x extra round",
}


def show_reply(before: Game, after: Game, *, name_next: bool = True) -> None:
    lines = replies.reply(before, after)
    if after.over:
        say(*lines, "")
        show_standings(after)
    else:
        say(*lines, *([f"Next: {after.next_player}."] if name_next else []))


def show_standings(game: Game) -> None:
    rows, winners = game.standings, game.winners
    names = [text(row.name, "bold" if row.name in winners else "") for row in rows]
    columns = [
        Column("#", [row.place or "left" for row in rows]),
        words("Player", names),
        Column("Total", [row.total for row in rows]),
    ]
    if first_extra := next((each.number for each in game.rounds if each.extra), None):
        extras = [_won_from(first_extra, game, row.name) for row in rows]
        columns.append(Column("Extra", extras))
    if game.over and len(game.rounds) > 1:
        race = _race(game, max(screen().width - span(columns), _NARROWEST_RACE))
        columns.append(Column("Race", [text(race[row.name], "cyan") for row in rows], "left"))
    show_table(*columns)
    say("", Line(position.story(game), Tone.HEADING))


def show_where_we_were(game: Game) -> None:
    show_standings(game)
    if last := replies.last_entry(game):
        say(last)


def _won_from(number: int, game: Game, player: str) -> str:
    """The part of the total that came in the extra rounds, if the player was in any."""
    won = [points for points in game.points(player)[number - 1 :] if points is not None]
    return f"+{sum(won)}" if won else ""


def _race(game: Game, room: int) -> dict[str, str]:
    """Each running total as a row of bars: one a round, or evenly picked if those won't fit."""
    totals, rounds = scoresheet.race(game), len(game.rounds)
    bars, top = min(rounds, room), max(*game.totals.values(), 1)
    picked = [(bar + 1) * rounds // bars - 1 for bar in range(bars)]
    return {
        player: "".join(BARS[run[index] * (len(BARS) - 1) // top] for index in picked)
        for player, run in totals.items()
    }


def show_sheet(game: Game) -> None:
    players, totals = game.names, game.totals
    rounds = [
        Column(
            f"{column.round}{'x' * column.extra}",
            [_cell(column, player) for player in players],
            "left",  # so that the digits line up, whatever marks follow them
        )
        for column in scoresheet.columns(game)
    ]
    names = [name if name in game.seating.seated else f"{name} (left)" for name in players]
    total = Column("Total", [totals.get(player, "") for player in players])
    show_in_blocks(words("Round", names), [*rounds, total])
    used = "".join(str(cell) for column in rounds for cell in [column.heading, *column.cells])
    legend = [meaning for mark, meaning in _MARKS.items() if mark in used]
    say("", " · ".join(legend), Line(position.story(game), Tone.HEADING))


def _cell(column: scoresheet.Column, player: str) -> str:
    cell = column.cells.get(player)
    figure = "-" if cell is None else str(cell.points) if cell.counted else f"({cell.points})"
    return figure + "*" * bool(cell and cell.corrected) + "d" * (column.dealer == player)
