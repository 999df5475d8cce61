"""The statistics as a table for a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from scorekeeper.files.exporting import Format, format_for, write_table
from scorekeeper.files.sheets.writing import Cells, UserText
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.report.public_json import Data
from scorekeeper.report.stats import LeagueTables


def write_stats(rows: Sequence[Cells], path: Path) -> bytes:
    """Return rows of statistics as CSV or a workbook, going by the ending of the file's name."""
    form = Format.CSV if path == Path("-") else format_for(path, None)
    if form not in (Format.CSV, Format.XLSX):
        raise NotUnderstood(
            "Statistics are written for a spreadsheet. End the name in .csv or .xlsx."
        )
    return write_table(rows, form)


def overall_rows(table: Sequence[Data]) -> list[Cells]:
    """Return the table of wins across all card games as rows for a spreadsheet."""
    rows: list[Cells] = [["Player", "Games", "Wins", "Shared wins", "Win rate"]]
    for each in table:
        figures = each["games"], each["wins"], each["shared_wins"], round(each["win_rate"], 4)
        rows.append([UserText(each["name"]), *figures])
    return rows


def league_rows(tables: LeagueTables) -> list[Cells]:
    """Return each player's record at each card game as rows for a spreadsheet."""
    keys = ["games", "wins", "shared_wins", "points", "mean_total", "best_total"]
    keys += ["tiebreaks", "tiebreaks_won"]
    of_turns = ["turns", "matches", "match_rate", "luck", "best_run"]
    rows: list[Cells] = [
        ["Player", "Game", *(key.replace("_", " ").capitalize() for key in keys + of_turns)]
    ]
    for league, careers in tables:
        for career in careers:
            data = league.as_data(career)
            figures = [data[key] for key in keys]
            if career.turns:
                figures += [data[key] for key in of_turns]
            rounded = (each and round(each, 4) for each in figures)
            rows.append([UserText(career.name), UserText(league.rules.playing), *rounded])
    return rows
