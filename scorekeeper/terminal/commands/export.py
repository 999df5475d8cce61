"""Games out to files."""

from typing import Annotated

from typer import Option

from scorekeeper.files.exporting import Format, format_for, write_games
from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.terminal.commands import options as p
from scorekeeper.terminal.commands.manage_games import games_matching
from scorekeeper.terminal.commands.paths import expand_home, save
from scorekeeper.terminal.output.console import complain, say
from scorekeeper.terminal.output.streams import at_a_terminal
from scorekeeper.terminal.views.past_games import checked_folder


def export(
    form: Annotated[
        Format | None,
        Option(
            "--format",
            metavar="FORM",
            case_sensitive=False,
            help="text, csv, xlsx or json. Without it, as the file's name ends, or else text.",
        ),
    ] = None,
    output: Annotated[
        str, Option("--output", "-o", metavar="FILE", show_default=False, help="Where to write it.")
    ] = "-",
    force: p.Force = False,
    game: p.GameId = None,
    everything: Annotated[bool, Option("--all", help="Every game, in one file.")] = False,
    date: p.During = None,
    playing: p.OnlyPlaying = None,
) -> None:
    """Write a game, or all of them, as a record, a sheet, a workbook or JSON.

    Text and JSON import back as the very same game. A sheet holds the points and the result.

    \b
    scorekeeper export -o night.xlsx
    scorekeeper export --all --date 2026 -o year.csv
    """
    folder, path = checked_folder(), expand_home(output)
    form = format_for(path, form)
    if (game and everything) or ((date or playing) and not everything):
        raise NotUnderstood("Use --game for one game, or --all with any of --date and --playing.")
    if form is Format.XLSX and output == "-" and at_a_terminal():
        raise NotUnderstood("A workbook can't be shown here. Name a file with -o.")
    games = list(games_matching(folder, date, playing))[::-1] if everything else [folder.load(game)]
    if not games:
        raise NotAllowed('There are no such games to write. "scorekeeper games" lists them.')
    contents, warnings, written = write_games(games, form, as_list=everything)
    if save(path, contents, force=force):
        what = counted(written, "game") if everything else f"game {games[0].id}"
        say(f"Wrote {what} to {path}.", wrap=False)
    for warning in warnings:
        complain(warning)
