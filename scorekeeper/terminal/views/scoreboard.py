"""One game on the screen: its standings, its sheet and its result."""

from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.table.replay import Game
from scorekeeper.report import position, replies, scoresheet
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored
from scorekeeper.terminal.output.console import say, text
from scorekeeper.terminal.output.tables import Column, show_in_blocks, show_table, text_column


def show_result(folder: Folder, stored: Stored) -> None:
    """Print a finished game's standings and, after several games tonight, who leads the night."""
    # Only the last entry of a game needs these loaded.
    from scorekeeper.keeper.history import tonights_results
    from scorekeeper.report import champions

    show_standings(stored.game)
    if night := champions.who_leads_the_night(tonights_results(folder, stored)):
        say(Line(night, Tone.NOTE))


def show_standings(game: Game) -> None:
    """Print the places and totals, and how the game stands or was decided."""
    rows, winners = game.standings, game.winners
    labels = [position.with_absence(game, name, name) if place else name for place, name, _ in rows]
    names = [text(label, "bold" if label in winners else "") for label in labels]
    columns = [
        Column("#", [row.place or "left" for row in rows]),
        text_column("Player", names),
        Column("Total", [row.total for row in rows]),
    ]
    if any(carried := [position.carried(game, row.name) for row in rows]):
        columns.append(Column("", carried))
    if (settled := game.settlement).bonuses:
        columns.append(Column("Bonus", [settled.bonus(row.name) for row in rows]))
        columns.append(Column("Final", [row.total + settled.bonus(row.name) for row in rows]))
    if first_extra := next((each.number for each in game.deciding_rounds), None):
        columns.append(
            Column("In tiebreak", [_points_since(first_extra, game, row.name) for row in rows])
        )
    show_table(*columns)
    say("", Line(position.describe_outcome(game), Tone.HEADING))
    for row in rows:
        if lost := position.penalties(game, row.name):
            say(f"{row.name}: that includes {lost}.")
    if tied := position.who_could_play_off(game):
        say(f'For {listed(tied)} to play it off, type "tiebreak leaders".')


def show_where_we_were(game: Game) -> None:
    show_standings(game)
    say(*(f"Note: {note}" for note in game.sheet.notes), *filter(None, [replies.last_entry(game)]))


def _points_since(number: int, game: Game, player: str) -> str:
    """Return a player's points from this round on, as "+2", or "" if they had no turn since."""
    won = [points for points in game.points(player)[number - 1 :] if points is not None]
    return f"{sum(won):+}" if won else ""


def show_sheet(game: Game) -> None:
    """Print every round's points, with a row for each player."""
    players, totals, sheet = game.names, game.totals, scoresheet.rounds(game)
    # To the left, so that the digits line up whatever marks follow them.
    rounds = [Column(each.heading, _cells(each, players), "left") for each in sheet]
    names = [position.with_absence(game, name, name) for name in players]
    total = Column("Total", [totals.get(player, "") for player in players])
    if added := scoresheet.added_cells(game):
        rounds.append(Column("Added", [added.get(name, "") for name in players]))
    show_in_blocks(text_column("Round", names), [*rounds, total])
    legend = scoresheet.legend(game, sheet, "d")
    say("", legend, Line(position.describe_outcome(game), Tone.HEADING))


def _cells(shown: scoresheet.SheetRound, players: list[str]) -> list[str]:
    """Return each player's cell in one round, with the digits lined up and the dealer marked."""
    scored = [cell for cell in shown.cells.values() if cell.points is not None]
    digits = max((len(str(cell.points)) for cell in scored), default=1)
    answers = max((len(cell.answers) for cell in shown.cells.values()), default=0)
    cells = []
    for name in players:
        if cell := shown.cells.get(name):
            figure = " " * (digits - len(str(cell.points))) + cell.figure
            if answers:
                figure = f"{cell.answers:{answers}} {figure}"
        else:
            figure = "-".rjust(digits)
        cells.append(f"{figure}d" if name == shown.dealer else figure)
    return cells


def show_round(game: Game, number: int) -> None:
    """Print each turn of one round as it was entered, and any points that were added in it."""
    shown = next((each for each in scoresheet.rounds(game) if each.round == number), None)
    added = game.added_in_round(number)
    if not (added or (shown and shown.cells)):
        raise NotAllowed(f"Round {number} has no turns. The sheet shows those that do.")
    heading = f"Round {number}" if number else "Before round 1"
    say(
        Line(
            f"{heading} · {shown.dealt_by} dealt" if shown and shown.dealer else heading,
            Tone.HEADING,
        )
    )
    if shown and shown.cells:
        columns = [text_column("Player", list(shown.cells))]
        if any(said := [cell.said or cell.answers for cell in shown.cells.values()]):
            columns.append(text_column("Turn", said))
        show_table(*columns, Column("Points", [cell.figure for cell in shown.cells.values()]))
    if shown and shown.why_impossible:
        say(Line(shown.why_impossible, Tone.WARNING))
    if added:
        label = "Added, but not counted" if number > len(game.rounds) else "Added"
        say(f"{label}: {', '.join(f'{name} {points:+}' for name, points in added.items())}.")
