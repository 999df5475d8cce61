"""Games in from files, and out to them."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from scorekeeper.files.contents import ReadOptions
from scorekeeper.files.exporting import Format, format_for, write_games
from scorekeeper.game.names import name_key
from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.keeper import importing
from scorekeeper.keeper.changed_files import Source
from scorekeeper.report import public_json
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands import options as p
from scorekeeper.terminal.commands import sources
from scorekeeper.terminal.commands.file_options import file_options, options_as_typed, with_rules
from scorekeeper.terminal.commands.manage_games import games_matching
from scorekeeper.terminal.commands.paths import expand_home, expand_wildcards, save
from scorekeeper.terminal.commands.rule_options import rule_options
from scorekeeper.terminal.output.console import complain, say
from scorekeeper.terminal.output.progress import with_progress
from scorekeeper.terminal.output.streams import at_a_terminal, write_json
from scorekeeper.terminal.views.imports import show_import
from scorekeeper.terminal.views.past_games import checked_folder
from scorekeeper.terminal.views.scoreboard import show_standings


@p.with_option_groups(options=rule_options, asked=file_options)
def replay(
    context: Context,
    file: Annotated[str, Argument(metavar="FILE")],
    options: Options,
    asked: ReadOptions,
    as_json: p.AsJson = False,
) -> None:
    """Score the games in a file, and save nothing.

    Any rules given here replace those in the file. "-" is standard input.
    """
    asked, given = with_rules(asked, options), options_as_typed(context)
    reader = sources.SourceReader(asked, ["scorekeeper", "replay"], given, to_stderr=as_json)
    games = reader.file(expand_home(file)).games
    for number, found in enumerate(games, 1):
        if as_json:
            write_json(public_json.state(found.game))
            continue
        if len(games) > 1:
            heading = f"Game {number} of {len(games)}" + (f", {found.day}" if found.day else "")
            if number > 1:
                say("")
            say(Line(heading, Tone.HEADING))
        show_standings(found.game)


@p.with_option_groups(options=rule_options, asked=file_options)
def import_(
    context: Context,
    files: Annotated[list[str], Argument(metavar="FILE...")],
    options: Options,
    asked: ReadOptions,
    replace: Annotated[
        bool, Option("--replace", help="Correct the games that came from this file before.")
    ] = False,
) -> None:
    """Add games from files, or from another computer's data folder.

    It takes records, sheets, workbooks, our JSON, and folders of those. Each file goes in whole or
    not at all, and only once. The game in progress stays current. Any rules given here replace
    those in the files. "-" is standard input.
    """
    folder, asked, given = Folder(), with_rules(asked, options), options_as_typed(context)
    reader = sources.SourceReader(asked, ["scorekeeper", "import", "--replace"], given)
    paths = [path for name in files for path in expand_wildcards(name)]
    if any(_is_ours(path, folder) for path in paths):
        for old, new in importing.renumber_clashes(folder):
            say(f"Game {old.id} of {old.day} is now game {new.id}.")
    read = [source for path in paths for source in reader.read(path)]
    if replace:
        _require_distinct_names(read)
    done = (
        importing.bring_in(folder, read, complain, with_progress, replace=replace) if read else ()
    )
    for imported, source in zip(done, read, strict=True):
        show_import(source, imported, reader.command_to_reread(source.file), folder)
    raise Exit(reader.exit_code)


def _is_ours(path: Path, folder: Folder) -> bool:
    return folder.games.is_dir() and sources.data_folder_at(path).path == folder.path.resolve()


def _require_distinct_names(sources: list[Source]) -> None:
    """Refuse --replace unless every source is a file with a name of its own."""
    names = [name_key(each.file.name) for each in sources if each.file]
    if len(set(names)) < len(sources):
        raise NotUnderstood(
            "--replace needs the file's name, so it takes files with different names, "
            "and neither standard input nor a data folder."
        )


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
