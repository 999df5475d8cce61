"""Games in from files, and out to them."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from scorekeeper.files.contents import Asked
from scorekeeper.files.exporting import Format, format_for, write_games
from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.keeper import importing
from scorekeeper.keeper.copies import Kinship
from scorekeeper.keeper.importing import Imported
from scorekeeper.report import position, public_json
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands import options as p
from scorekeeper.terminal.commands import sources
from scorekeeper.terminal.commands.file_options import as_given, file_options, with_rules
from scorekeeper.terminal.commands.manage_games import chosen
from scorekeeper.terminal.commands.paths import expanded, matching, save
from scorekeeper.terminal.commands.rule_options import rule_options
from scorekeeper.terminal.output.console import complain, say
from scorekeeper.terminal.output.progress import with_progress
from scorekeeper.terminal.output.streams import at_a_terminal, write_json
from scorekeeper.terminal.views.past_games import checked_folder
from scorekeeper.terminal.views.scoreboard import show_standings

_A_LINE_EACH = 20  # games; more than that are only counted


@p.sharing(options=rule_options, asked=file_options)
def replay(
    context: Context,
    file: Annotated[str, Argument(metavar="FILE")],
    options: Options,
    asked: Asked,
    as_json: p.AsJson = False,
) -> None:
    """Score the games in a file, and save nothing.

    Any rules given here replace those in the file. "-" is standard input.
    """
    reader = sources.Reader(with_rules(asked, options), as_given(context), to_stderr=as_json)
    games = reader.file(expanded(file)).games
    for number, found in enumerate(games, 1):
        if as_json:
            write_json(public_json.state(found.game))
            continue
        if len(games) > 1:
            heading = f"Game {number} of {len(games)}" + (f", {found.day}" if found.day else "")
            say(*[""] * (number > 1), Line(heading, Tone.HEADING))
        show_standings(found.game)


@p.sharing(options=rule_options, asked=file_options)
def import_(
    context: Context,
    files: Annotated[list[str], Argument(metavar="FILE...")],
    options: Options,
    asked: Asked,
) -> None:
    """Add games to the history, from files or from another computer's data folder.

    It takes records, sheets, workbooks, our JSON, and folders of those. Each file goes in whole or
    not at all, and only once. The game in progress stays current. Any rules given here replace
    those in the files. "-" is standard input.
    """
    folder, reader = Folder(), sources.Reader(with_rules(asked, options), as_given(context))
    paths = [path for name in files for path in matching(name)]
    if any(_is_ours(path, folder) for path in paths):
        for old, new in importing.renumber_clashes(folder):
            say(f"Game {old.id} of {old.day} is now game {new.id}.")
    read = [source for path in paths for source in reader.read(path)]
    games = [source.games for source in read]
    outcomes = importing.bring_in(folder, games, complain, with_progress) if read else ()
    for imported, source in zip(outcomes, read, strict=True):
        _tell(source, imported)
    raise Exit(reader.exit_code)


def _is_ours(path: Path, folder: Folder) -> bool:
    return folder.games.is_dir() and sources.data_folder_at(path).path == folder.path.resolve()


def _tell(source: sources.Source, imported: list[Imported]) -> None:
    pairs = list(zip(source.games, imported, strict=True))
    if any(found.day is None and each.kinship is Kinship.NEW for found, each in pairs):
        say(
            f"{source.name}: No date was given, so it is today's. "
            "To change that, delete what is added and import it with --date.",
            stderr=True,
        )
    if len(imported) == 1:
        say(f"{source.name} {_outcome(imported[0])}")
        if imported[0].kinship is Kinship.HERE and source.games[0].day is None:
            say("If it is another game with the same points, give its date with --date.")
        return
    kinds = Counter(each.kinship for each in imported)
    added = kinds[Kinship.NEW] + kinds[Kinship.DIVERGED]
    counts = {
        "added": added,
        "brought forward": kinds[Kinship.PLAYED_ON],
        "already here": kinds[Kinship.HERE],
    }
    told = ", ".join(
        f"{count} {what}" for what, count in counts.items() if count or what == "added"
    )
    say(f"{source.name} has {counted(len(imported), 'game')}: {told}.")
    for each in imported:
        is_news = each.kinship is not Kinship.NEW or each.twin or added <= _A_LINE_EACH
        if each.kinship is not Kinship.HERE and is_news:
            say(f"One from {each.stored.day} {_outcome(each)}")


def _outcome(imported: Imported) -> str:
    kinship, (game_id, game, *_), twin = imported
    if kinship is Kinship.HERE:
        return f"is already game {game_id}, so nothing was added."
    if kinship is Kinship.PLAYED_ON:
        return f"has brought game {game_id} forward. {position.story(game)}"
    if twin and kinship is Kinship.NEW:
        return (
            f"is now game {game_id}, but is much like game {twin.id}. "
            "If they are one game, delete the one that is wrong."
        )
    if twin:
        return (
            f"has diverged from game {twin.id}: each copy has entries that the other lacks. "
            f"Both are kept, and it is now game {game_id}. Delete the one that is wrong."
        )
    return f"is now game {game_id}. {position.story(game)}"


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
    folder, path = checked_folder(), expanded(output)
    form = format_for(path, form)
    if (game and everything) or ((date or playing) and not everything):
        raise NotUnderstood("Use --game for one game, or --all with any of --date and --playing.")
    if form is Format.XLSX and output == "-" and at_a_terminal():
        raise NotUnderstood("A workbook can't be shown here. Name a file with -o.")
    games = list(chosen(folder, date, playing))[::-1] if everything else [folder.load(game)]
    if not games:
        raise NotAllowed('There are no such games to write. "scorekeeper games" lists them.')
    contents, warnings = write_games(games, form, as_list=everything)
    if save(path, contents, force=force):
        what = counted(len(games), "game") if everything else f"game {games[0].id}"
        say(f"Wrote {what} to {path}.", wrap=False)
    for warning in warnings:
        complain(warning)
