"""The statistics as a table for a spreadsheet."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from scorekeeper.files.exporting import Format, format_for, write_table
from scorekeeper.files.sheets.writing import Cells, Percentage, UserText
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.notation.dates import Period
from scorekeeper.report.public_json import Data
from scorekeeper.report.stats import LeagueTables


def title_for(period: Period | None, playing: str | None) -> Cells:
    """Return the row above the statistics, which says what games they are of."""
    when = "all dates"
    if period:
        when = " to ".join(dict.fromkeys(map(str, [period.first, period.last])))
        when = when.replace(f"{date.min} to", "up to").replace(f"to {date.max}", "onwards")
    return [UserText(f"{playing or 'All card games'}, {when}")]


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
        figures = each["games"], each["wins"], each["shared_wins"], _cell("win_rate", each)
        rows.append([UserText(each["name"]), *figures])
    return rows


def league_rows(tables: LeagueTables) -> list[Cells]:
    """Return each player's record at each card game as rows for a spreadsheet."""
    keys = ["games", "wins", "shared_wins", "points", "mean_total", "best_total"]
    keys += ["tiebreaks", "tiebreaks_won"]
    of_turns = ["turns", "matches", "match_rate", "luck", "best_run"]
    if any(career.bids for _, careers in tables for career in careers):
        of_turns += ["bids", "bids_made", "bid_rate"]
    rows: list[Cells] = [
        ["Player", "Game", *(key.replace("_", " ").capitalize() for key in keys + of_turns)]
    ]
    for league, careers in tables:
        for career in careers:
            data = league.as_data(career)
            figures = [_cell(key, data) for key in keys]
            figures += [
                _cell(key, data)
                if (career.bids if key.startswith("bid") else career.turns)
                else None
                for key in of_turns
            ]
            rows.append([UserText(career.name), UserText(league.rules.playing), *figures])
    return rows


def _cell(key: str, data: Data) -> float | None:
    figure: float | None = data.get(key)
    if figure is None:
        return None
    return Percentage(round(figure, 4)) if key.endswith("_rate") else round(figure, 4)
