"""Games in from files: to score them, or to keep them."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.keeper import importing, strays
from scorekeeper.keeper.planning import Decision, Outcome, Source, Wishes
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
from scorekeeper.terminal.commands.paths import STREAM, expand_home, expand_wildcards
from scorekeeper.terminal.commands.rule_options import rule_options
from scorekeeper.terminal.commands.settling import Attempt
from scorekeeper.terminal.output.console import ask_yes_or_no, complain, say
from scorekeeper.terminal.output.progress import with_progress
from scorekeeper.terminal.output.streams import at_a_terminal, write_json
from scorekeeper.terminal.views.file_notes import show_file_notes
from scorekeeper.terminal.views.imports import (
    advise_on_import,
    ask_about_held_back,
    show_outcomes,
    show_what_was_stored,
)
from scorekeeper.terminal.views.scoreboard import show_standings

_REPLAY, _IMPORT = ["scorekeeper", "replay"], ["scorekeeper", "import"]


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
    for attempt in reader.read_all([path], _REPLAY):
        assert isinstance(attempt, Attempt)
        _show_file_notes(attempt, _REPLAY, stderr=as_json)
        games += attempt.source.games
    if reader.exit_code:
        raise Exit(reader.exit_code)
    for number, found in enumerate(games, 1):
        if as_json:
            write_json(public_json.state(found.game))
            continue
        heading = f"Game {number} of {len(games)}: " if len(games) > 1 else ""
        heading += found.game.rules.playing + (f", {found.day}" if found.day else "")
        say(*([""] if number > 1 else []), Line(heading, Tone.HEADING))
        show_standings(found.game)


@p.with_option_groups(options=rule_options, asked=file_options)
def import_(
    context: Context,
    files: Annotated[list[str], Argument(metavar="FILE...")],
    options: Options,
    asked: None,
    replace: Annotated[
        bool, Option("--replace", help="Take a game that is held back as a correction.")
    ] = False,
    add: Annotated[
        bool, Option("--add", help="Take a game that is held back as another game.")
    ] = False,
    restore: Annotated[
        bool, Option("--restore", help="Bring back its games that were deleted here.")
    ] = False,
    yes: p.Yes = False,
) -> None:
    """Add games from files, or from another computer's data folder.

    It takes records, sheets, workbooks, our JSON, and folders of those. A game that is here already
    is left out, and one that is perhaps a correction is held back. The game in progress stays
    current. Any rules given here replace those in the files. "-" is standard input.
    """
    if replace and add:
        raise NotUnderstood("A game is a correction or another game. Choose --replace or --add.")
    held_back = Outcome.REPLACED if replace else Outcome.NEW if add else Outcome.HELD_BACK
    folder, reader = Folder(), sources.SourceReader(options_as_typed(context))
    paths = [path for name in files for path in expand_wildcards(name)]
    if any(_is_ours(path, folder) for path in paths):
        for old, new in strays.renumber_clashes(folder):
            say(f"Game {old.id} of {old.day} is now game {new.id}.")

    flags = {"--replace": replace, "--add": add, "--restore": restore}
    found = reader.read_all(paths, [*_IMPORT, *(flag for flag in flags if flags[flag])])
    if not found:
        raise Exit(reader.exit_code)
    wanted = [(_source_of(each), Wishes(held_back, restore)) for each in found]
    is_asking = at_a_terminal() and not yes
    if is_asking:
        wanted = _show_and_ask(folder, found, wanted)

    done = importing.bring_in(folder, wanted, complain, with_progress)
    for each, decisions in zip(found, done, strict=True):
        if isinstance(each, Attempt):
            each.remember(folder)
        if is_asking:
            show_what_was_stored(_source_of(each), decisions)
        else:
            _show(each, decisions)
        advise_on_import(decisions, _command_for(each, _IMPORT), folder)
    is_held_back = any(each.outcome is Outcome.HELD_BACK for some in done for each in some)
    raise Exit(2 if is_held_back else reader.exit_code)


def _show_and_ask(
    folder: Folder, found: list[Attempt | Source], wanted: list[tuple[Source, Wishes]]
) -> list[tuple[Source, Wishes]]:
    """Show what an import would do, and return what is wanted once its questions are answered."""
    planned = importing.bring_in(folder, wanted, lambda _: None, with_progress, only_look=True)
    for each, decisions in zip(found, planned, strict=True):
        _show(each, decisions)
    has_news = any(each.now for some in planned for each in some)
    has_a_spreadsheet = any(
        isinstance(each, Attempt) and each.contents and each.contents.notes.layout for each in found
    )
    if has_news and has_a_spreadsheet and not ask_yes_or_no("Is that right?"):
        raise NotAllowed("Nothing was stored.")
    return [
        (source, wishes._replace(for_each=ask_about_held_back(decisions)))
        for (source, wishes), decisions in zip(wanted, planned, strict=True)
    ]


def _source_of(found: Attempt | Source) -> Source:
    return found.source if isinstance(found, Attempt) else found


def _command_for(found: Attempt | Source, command: list[str]) -> list[str]:
    """Return the command that reads a file again in the same way."""
    if isinstance(found, Source):
        return [*command, path_argument(Path(found.name))]
    path = "-" if found.path == STREAM else path_argument(found.path)
    return [*command, path, *words_of(found.options)]


def _show(found: Attempt | Source, decisions: list[Decision]) -> None:
    show_outcomes(_source_of(found), decisions)
    if isinstance(found, Attempt):
        # Another reading corrects this one, but must not also decide about what is held back.
        is_settled = all(each.outcome is not Outcome.HELD_BACK for each in decisions)
        _show_file_notes(found, [*_IMPORT, "--replace"] if is_settled else _IMPORT)


def _show_file_notes(attempt: Attempt, command: list[str], *, stderr: bool = False) -> None:
    assert attempt.contents
    again, remembered = _command_for(attempt, command), words_of(attempt.remembered)
    show_file_notes(attempt.contents, again, remembered, stderr=stderr)


def _is_ours(path: Path, folder: Folder) -> bool:
    return folder.games.is_dir() and sources.data_folder_at(path).path == folder.path.resolve()
