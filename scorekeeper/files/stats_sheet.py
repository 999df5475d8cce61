"""The statistics as a table for a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from scorekeeper.files.exporting import Format, format_for, write_table
from scorekeeper.files.sheets.writing import Cells, Name
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.report.stats import Career, League

Tables = Sequence[tuple[League, Sequence[Career]]]


def write_stats(tables: Tables, path: Path) -> bytes:
    form = Format.CSV if path == Path("-") else format_for(path, None)
    if form not in (Format.CSV, Format.XLSX):
        raise NotUnderstood(
            "Statistics are written for a spreadsheet. End the name in .csv or .xlsx."
        )
    return write_table(_rows(tables), form)


def _rows(tables: Tables) -> list[Cells]:
    keys = ["games", "wins", "shared_wins", "points", "mean_total", "best_total"]
    keys += ["tiebreaks", "tiebreaks_won"]
    of_turns = ["turns", "matches", "match_rate", "luck", "best_run"]
    rows: list[Cells] = [
        ["Player", "Game", *(key.replace("_", " ").capitalize() for key in keys + of_turns)]
    ]
    for league, careers in tables:
        for career in careers:
            data = league.as_data(career)
            figures = [data[key] for key in keys + of_turns * bool(career.turns)]
            rounded = (each and round(each, 4) for each in figures)
            rows.append([Name(career.name), Name(league.rules.playing), *rounded])
    return rows
