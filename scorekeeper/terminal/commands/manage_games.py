"""Commands over all the stored games."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Annotated

from typer import Argument, Option

from scorekeeper.game.names import identity, namesake
from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.rules.choosing import is_red_dog
from scorekeeper.keeper import history, play
from scorekeeper.notation.dates import read_period
from scorekeeper.notation.players import read_name
from scorekeeper.notation.text import at, tidy
from scorekeeper.report import public_json
from scorekeeper.report.stats import Career, League, leagues
from scorekeeper.storage.folder import Folder, Listing
from scorekeeper.terminal.commands.options import AsJson, During, Force, OnlyPlaying
from scorekeeper.terminal.commands.paths import expanded, save
from scorekeeper.terminal.output.console import agreed, complain, say
from scorekeeper.terminal.output.progress import with_progress
from scorekeeper.terminal.output.streams import line_of, typed, write_json
from scorekeeper.terminal.views import past_games
from scorekeeper.terminal.views.past_games import checked_folder
from scorekeeper.terminal.views.scoreboard import show_where_we_were

Id = Annotated[str, Argument(metavar="ID")]


def during(folder: Folder, period: str | None) -> list[Listing]:
    return folder.listings(None if period is None else read_period(tidy(period), datetime.now()))


def games(
    player: Annotated[
        str | None, Option(metavar="NAME", help="Only games with this player.")
    ] = None,
    date: During = None,
    playing: OnlyPlaying = None,
    limit: Annotated[int, Option(metavar="N", min=1, help="How many to list.")] = 20,
    everything: Annotated[bool, Option("--all", help="List them all.")] = False,
    as_json: AsJson = False,
) -> None:
    """List games, newest first."""
    folder = checked_folder()
    listings = during(folder, date)
    stored = history.of_one_game(folder.load_each(listings, complain), playing and typed(playing))
    summaries: Iterator[public_json.Data] = map(public_json.summary, stored)
    if player is not None:
        summaries = _with_player(tidy(typed(player)), list(summaries))
    shown = list(islice(summaries, len(listings) if everything else min(limit, len(listings))))
    if as_json:
        write_json(shown)
    elif shown:
        current = folder.current()
        past_games.show_games(shown, current and current.id)
        if len(shown) == limit < len(listings) and not everything:
            say(f"These are the newest {limit}. Add --all for any others.")
    else:
        say("No games found.")


def _with_player(name: str, summaries: list[public_json.Data]) -> Iterator[public_json.Data]:
    everyone = {identity(player): player for each in summaries for player in each["players"]}
    player = read_name(name, list(everyone.values()))
    return (each for each in summaries if namesake(player, each["players"]))


def resume(game: Id) -> None:
    """Make another game the current one."""
    stored = play.resume(checked_folder(), game)
    say(f"Game {stored.id}, from {stored.day}, is now the current game.")
    show_where_we_were(stored.game)


def delete(
    game: Id, yes: Annotated[bool, Option("--yes", "-y", help="Don't ask first.")] = False
) -> None:
    """Delete a game for good."""
    folder = Folder()
    listing = folder.find(game)
    if not yes:
        for stored in folder.load_each([listing], complain):
            past_games.show_games([public_json.summary(stored)], None)
        if not agreed(f"Delete game {listing.id}? It can't be undone."):
            raise NotAllowed("Nothing was deleted. Add --yes to delete without being asked.")
    history.delete(folder, listing.id)
    say(f"Deleted game {listing.id}.")


def stats(
    name: Annotated[list[str] | None, Argument(metavar="[NAME]")] = None,
    date: During = None,
    playing: OnlyPlaying = None,
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help="Write it as CSV or xlsx.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Wins and points over games that are over, with a table for each card game.

    With a name, also that player's record against each opponent. The JSON is of Red Dog, unless
    --playing names another game.

    \b
    scorekeeper stats --date tonight
    scorekeeper stats --date 2026 -o season.xlsx
    """
    folder = checked_folder()
    stored = folder.load_each(with_progress(during(folder, date)), complain)
    played = (each.game for each in history.of_one_game(stored, playing and typed(playing)))
    found = leagues(played, meetings=bool(name))
    if as_json and not playing:
        found = [league for league in found if is_red_dog(league.rules.playing)]
    tables = (
        _of_one_player(tidy(line_of(name)), found)
        if name
        else [(each, each.careers) for each in found]
    )
    if output is not None:
        from scorekeeper.files.stats_sheet import write_stats  # The file writers are slow to load.

        if save(path := expanded(output), write_stats(tables, path), force=force):
            say(f"Wrote the statistics to {path}.", wrap=False, stderr=as_json)
    if as_json:
        write_json([league.as_data(career) for league, careers in tables for career in careers])
    elif output is None:
        for number, (league, careers) in enumerate(tables):
            say(*[""] * bool(number))
            past_games.show_league(league, careers)
            if name:
                past_games.show_record(careers[0])
        if not tables:
            say("No such game is over yet, so there is nothing to count.")


def _of_one_player(name: str, found: list[League]) -> list[tuple[League, list[Career]]]:
    everyone = {key: each.name for league in found for key, each in league.by_player.items()}
    with at("Among those in a game that is over"):
        key = identity(read_name(name, list(everyone.values())))
    return [(league, [league.by_player[key]]) for league in found if key in league.by_player]


def rename(
    old: Annotated[str, Argument(metavar="OLD")], new: Annotated[str, Argument(metavar="NEW")]
) -> None:
    """Change a player's name in every game.

    Renaming onto an existing name merges the two, unless they ever sat in the same game. If it is
    interrupted, run it again.
    """
    done = history.rename(checked_folder(), tidy(typed(old)), typed(new), complain)
    merged = " Their records are merged." if done.merged else ""
    say(f"{done.old} is now {done.new} in {counted(done.games, 'game')}.{merged}")
