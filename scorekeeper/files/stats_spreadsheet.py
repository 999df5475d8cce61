"""The statistics for a spreadsheet: the champion, and then a table for each card game."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from scorekeeper.files.exporting import Format, format_for, write_tables
from scorekeeper.files.spreadsheets.writing import Cells, Percentage, UserText
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.notation.dates import Period
from scorekeeper.report.public_json import Data
from scorekeeper.report.stats import Career, League, LeagueTables

_WINS = ["games", "wins", "shared_wins"]
_OF_RED_DOG = ["turns", "matches", "match_rate", "luck", "best_run", "tiebreaks", "tiebreaks_won"]
_OF_OTHER_GAMES = ["mean_total", "best_total"]
_OF_BIDS = ["bids", "bids_made", "bid_rate"]


def title_for(period: Period | None, playing: str | None) -> str:
    """Return what games the statistics are of, such as "All card games, all dates"."""
    when = "all dates"
    if period:
        when = " to ".join(dict.fromkeys(map(str, [period.first, period.last])))
        when = when.replace(f"{date.min} to", "up to").replace(f"to {date.max}", "onwards")
    return f"{playing or 'All card games'}, {when}"


def write_stats(
    path: Path, headings: Sequence[str], wins: Sequence[Data], leagues: LeagueTables
) -> bytes:
    """Return the statistics as CSV or a workbook, going by the ending of the file's name.

    The `headings` go above the table of `wins` across all card games.
    """
    form = Format.CSV if path == Path("-") else format_for(path, None)
    if form not in (Format.CSV, Format.XLSX):
        raise NotUnderstood(
            "Statistics are written for a spreadsheet. End the name in .csv or .xlsx."
        )
    above: list[Cells] = [[UserText(each)] for each in headings]
    tables = [("Champion", [*above, *_rows(wins, [*_WINS, "win_rate"])])]
    tables += [(league.rules.playing, _league_rows(league, some)) for league, some in leagues]
    return write_tables(tables, form)


def _league_rows(league: League, careers: Sequence[Career]) -> list[Cells]:
    """Return one card game's table, with only the columns that it has."""
    keys = [*_WINS, "points", *(_OF_RED_DOG if league.is_red_dog else _OF_OTHER_GAMES)]
    if any(career.bids for career in careers):
        keys += _OF_BIDS
    title = league.rules.playing + (", lowest wins" if league.rules.lowest_wins else "")
    return [[UserText(title)], *_rows([league.as_data(each) for each in careers], keys)]


def _rows(players: Sequence[Data], keys: Sequence[str]) -> list[Cells]:
    rows: list[Cells] = [["Player", *(key.replace("_", " ").capitalize() for key in keys)]]
    rows += [[UserText(each["name"]), *(_cell(key, each[key]) for key in keys)] for each in players]
    return rows


def _cell(key: str, figure: float | None) -> float | None:
    if figure is None:
        return None
    return Percentage(round(figure, 4)) if key.endswith("_rate") else round(figure, 1)
