"""Commands over all the stored games."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from typer import Argument, Option

from scorekeeper.game.names import identity, namesake
from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.keeper import history as archive
from scorekeeper.keeper import play as table
from scorekeeper.notation.dates import read_date
from scorekeeper.notation.names import read_name
from scorekeeper.notation.text import at, tidy
from scorekeeper.report import data
from scorekeeper.report.stats import as_data, careers
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands.parameters import AsJson, line_of
from scorekeeper.terminal.console import agreed, complain, say
from scorekeeper.terminal.history_view import show_career, show_careers, show_games, with_progress
from scorekeeper.terminal.scoreboard import show_where_we_were
from scorekeeper.terminal.streams import typed, write_json

Id = Annotated[str, Argument(metavar="ID")]


def games(
    player: Annotated[
        str | None, Option(metavar="NAME", help="Only games with this player.")
    ] = None,
    date: Annotated[
        str | None, Option("--date", metavar="DATE", help="Only this day, month (2026-11) or year.")
    ] = None,
    limit: Annotated[int, Option(metavar="N", min=1, help="How many to list.")] = 20,
    everything: Annotated[bool, Option("--all", help="List them all.")] = False,
    as_json: AsJson = False,
) -> None:
    """List games, newest first."""
    history = Folder()
    listings = history.listings()
    if date is not None:
        period = date if re.fullmatch(r"\d{4}(-\d\d)?", date) else str(read_date(tidy(date)))
        listings = [each for each in listings if each.day.startswith(period)]
    summaries: Iterator[data.Data] = map(data.summary, history.load_each(listings, complain))
    if player is not None:
        summaries = _with_player(tidy(typed(player)), list(summaries))
    shown = list(islice(summaries, len(listings) if everything else min(limit, len(listings))))
    if as_json:
        write_json(shown)
    elif shown:
        current = history.current()
        show_games(shown, current and current.id)
        if len(shown) == limit < len(listings) and not everything:
            say(f"These are the newest {limit}. Add --all for any others.")
    else:
        say('No games found. "scorekeeper new Ann Bob" starts one.')


def _with_player(name: str, summaries: list[data.Data]) -> Iterator[data.Data]:
    everyone = {identity(player): player for each in summaries for player in each["players"]}
    player = read_name(name, list(everyone.values()))
    return (each for each in summaries if namesake(player, each["players"]))


def resume(game: Id) -> None:
    """Make another game the current one."""
    stored = table.resume(Folder(), game)
    say(f"Game {stored.id}, from {stored.day}, is now the current game.")
    show_where_we_were(stored.game)


def delete(
    game: Id, yes: Annotated[bool, Option("--yes", "-y", help="Don't ask first.")] = False
) -> None:
    """Delete a game for good."""
    history = Folder()
    listing = history.find(game)
    if not yes:
        for stored in history.load_each([listing], complain):
            show_games([data.summary(stored)], None)
        if not agreed(f"Delete game {listing.id}? It can't be undone."):
            raise NotAllowed("Nothing was deleted. Add --yes to delete without being asked.")
    archive.delete(history, listing.id)
    say(f"Deleted game {listing.id}.")


def stats(
    name: Annotated[list[str] | None, Argument(metavar="[NAME]")] = None, as_json: AsJson = False
) -> None:
    """Wins, points and luck, over games that are over.

    With a name, also that player's record against each opponent.
    """
    history = Folder()
    stored = history.load_each(with_progress(history.listings()), complain)
    found = careers((each.game for each in stored), meetings=bool(name))
    if name:
        with at("Among those in a game that is over"):
            player = read_name(tidy(line_of(name)), [career.name for career in found])
        found = [career for career in found if career.name == player]
    if as_json:
        write_json([as_data(career) for career in found])
    elif name:
        show_career(found[0])
    elif found:
        show_careers(found)
    else:
        say("No game is over yet, so there is nothing to count.")


def rename(
    old: Annotated[str, Argument(metavar="OLD")], new: Annotated[str, Argument(metavar="NEW")]
) -> None:
    """Change a player's name in every game.

    Renaming onto an existing name merges the two, unless they ever sat in the same game. If it is
    interrupted, run it again.
    """
    done = archive.rename(Folder(), tidy(typed(old)), typed(new), complain)
    merged = " Their records are merged." if done.merged else ""
    say(f"{done.old} is now {done.new} in {counted(done.games, 'game')}.{merged}")
