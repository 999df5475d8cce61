"""Games in from files, and out to them."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from scorekeeper.files.exporting import Format, format_for, write_games
from scorekeeper.game.names import name_key
from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.keeper import answers, importing
from scorekeeper.keeper.changed_files import Source
from scorekeeper.keeper.copies import Outcome
from scorekeeper.report import public_json
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.shell import path_argument
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands import options as p
from scorekeeper.terminal.commands import sources
from scorekeeper.terminal.commands.file_options import (
    file_options,
    options_as_typed,
    words_of,
)
from scorekeeper.terminal.commands.manage_games import games_matching
from scorekeeper.terminal.commands.paths import expand_home, expand_wildcards, save
from scorekeeper.terminal.commands.rule_options import rule_options
from scorekeeper.terminal.commands.settling import Reading
from scorekeeper.terminal.output.console import ask_yes_or_no, complain, say
from scorekeeper.terminal.output.progress import with_progress
from scorekeeper.terminal.output.streams import at_a_terminal, write_json
from scorekeeper.terminal.views.imports import show_import
from scorekeeper.terminal.views.past_games import checked_folder
from scorekeeper.terminal.views.reading import show_reading
from scorekeeper.terminal.views.scoreboard import show_standings

_TO_CORRECT = ["scorekeeper", "import", "--replace"]


@p.with_option_groups(options=rule_options, asked=file_options)
def replay(
    context: Context,
    file: Annotated[str, Argument(metavar="FILE")],
    options: Options,
    asked: None,
    as_json: p.AsJson = False,
) -> None:
    """Score the games in a file, and save nothing.

    Any rules given here replace those in the file. "-" is standard input.
    """
    path = expand_home(file)
    if path.is_dir():
        raise NotAllowed(f"{path} is a folder. Name one file in it.")
    reader, games = sources.SourceReader(options_as_typed(context)), []
    for reading in reader.read_all([path], ["scorekeeper", "replay"]):
        assert isinstance(reading, Reading)
        _show(reading, ["scorekeeper", "replay"], stderr=as_json)
        games += reading.source.games
    if reader.exit_code:
        raise Exit(reader.exit_code)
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
    asked: None,
    replace: Annotated[
        bool, Option("--replace", help="Correct the games that came from this file before.")
    ] = False,
    restore: Annotated[
        bool, Option("--restore", help="Bring back its games that were deleted here.")
    ] = False,
    yes: p.Yes = False,
) -> None:
    """Add games from files, or from another computer's data folder.

    It takes records, sheets, workbooks, our JSON, and folders of those. It asks about anything that
    could change who won, and adds no game twice. The game in progress stays current. Any rules
    given here replace those in the files. "-" is standard input.
    """
    folder, reader = Folder(), sources.SourceReader(options_as_typed(context))
    paths = [path for name in files for path in expand_wildcards(name)]
    if any(_is_ours(path, folder) for path in paths):
        for old, new in importing.renumber_clashes(folder):
            say(f"Game {old.id} of {old.day} is now game {new.id}.")
    flags = [
        flag for flag, is_set in {"--replace": replace, "--restore": restore}.items() if is_set
    ]
    found = reader.read_all(paths, ["scorekeeper", "import", *flags])
    readings = [each for each in found if isinstance(each, Reading)]
    for reading in readings:
        _show(reading, _TO_CORRECT)
    read = [each.source if isinstance(each, Reading) else each for each in found]
    if replace:
        _require_distinct_names(read)
    has_a_sheet = any(each.contents and each.contents.notes.layout for each in readings)
    if has_a_sheet and at_a_terminal() and not (yes or ask_yes_or_no("Is that right?")):
        raise NotAllowed("Nothing was stored.")
    done = importing.bring_in(
        folder, read, complain, with_progress, replace=replace, restore=restore
    )
    for imported, each, source in zip(list(done) if read else (), found, read, strict=True):
        again = []
        if isinstance(each, Reading):
            answers.remember(folder, source, each.options)
            again = _command_for(each, _TO_CORRECT)
        show_import(source, imported, again, folder)
        if not yes and _agrees_to_replace(imported, source):
            [imported] = importing.bring_in(folder, [source], complain, replace=True)
            show_import(source, imported, again, folder)
    raise Exit(reader.exit_code)


def _agrees_to_replace(imported: list[importing.Imported], source: Source) -> bool:
    """Ask at a terminal whether a file that has changed is to correct the games that it gave."""
    has_changed = any(each.outcome in (Outcome.HELD_BACK, Outcome.MISSING) for each in imported)
    question = f"Does {source.name} take the earlier file's place?"
    return has_changed and at_a_terminal() and ask_yes_or_no(question)


def _command_for(reading: Reading, command: list[str]) -> list[str]:
    """Return the command that reads a file again in the same way, or none if it has no name."""
    file = reading.source.file
    return [*command, path_argument(file), *words_of(reading.options)] if file else []


def _show(reading: Reading, command: list[str], *, stderr: bool = False) -> None:
    assert reading.contents
    show_reading(reading.name, reading.contents, _command_for(reading, command), stderr=stderr)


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
