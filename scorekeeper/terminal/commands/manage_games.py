"""Commands over all the stored games."""

import sys
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import Annotated

from typer import Argument, Option

from scorekeeper.files.contents import Progress, silently
from scorekeeper.game.names import find_name, members, name_key
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.keeper import history, starting
from scorekeeper.notation.dates import read_period
from scorekeeper.notation.players import read_name
from scorekeeper.notation.text import tidy
from scorekeeper.report import public_json
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored
from scorekeeper.terminal.commands.options import AsJson, During, OnlyPlaying, Yes
from scorekeeper.terminal.output.console import ask_yes_or_no, complain, say
from scorekeeper.terminal.output.progress import with_progress
from scorekeeper.terminal.output.streams import at_a_terminal, write_json
from scorekeeper.terminal.views import past_games
from scorekeeper.terminal.views.past_games import checked_folder
from scorekeeper.terminal.views.scoreboard import show_where_we_were

Id = Annotated[str, Argument(metavar="ID")]


def games_matching(
    folder: Folder, date: str | None, playing: str | None, progress: Progress = with_progress
) -> Iterator[Stored]:
    """Yield the stored games that the --date and --playing options pick, newest first."""
    period = None if date is None else read_period(tidy(date), datetime.now())
    return history.games_in(folder, complain, period, playing, progress)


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
    stored = games_matching(folder, date, playing, silently)
    summaries: Iterator[public_json.Data] = map(public_json.summary, stored)
    if player is not None:
        summaries = _with_player(tidy(player), list(summaries))
    shown = list(islice(summaries, None if everything else min(limit, sys.maxsize)))
    if as_json:
        write_json(shown)
    elif shown:
        current = folder.current()
        past_games.show_games(shown, current and current.id)
        if next(summaries, None):
            say(f"These are the newest {limit}. Add --all for any others.")
    else:
        say("No games found.")


def _with_player(name: str, summaries: list[public_json.Data]) -> Iterator[public_json.Data]:
    seats = seats_of(name, [seat for each in summaries for seat in each["players"]])
    return (each for each in summaries if seats & set(map(name_key, each["players"])))


def seats_of(name: str, seats: Sequence[str]) -> set[str]:
    """Return those of the `seats` that are this player or a team with them in it, each
    in the form used to compare names.
    """
    people = {name_key(each): each for seat in seats for each in (seat, *members(seat))}
    alone = [each for each in people.values() if len(members(each)) == 1]
    player = find_name(name, people.values()) or read_name(name, alone)
    return {name_key(seat) for seat in seats if find_name(player, [seat, *members(seat)])}


def resume(game: Id) -> None:
    """Make another game the current one."""
    stored = starting.resume(checked_folder(), game)
    say(f"Game {stored.id}, from {stored.day}, is now the current game.")
    show_where_we_were(stored.game)


def delete(game: Id, yes: Yes = False) -> None:
    """Delete a game for good."""
    folder = Folder()
    listing = folder.find(game)
    if not yes:
        for stored in folder.load_each([listing], complain):
            past_games.show_games([public_json.summary(stored)], None)
        if not ask_yes_or_no(f"Delete game {listing.id}? It can't be undone."):
            raise NotAllowed("Nothing was deleted. Add --yes to delete without being asked.")
    history.delete(folder, listing.id)
    say(f"Deleted game {listing.id}.")


def rename(
    old: Annotated[str, Argument(metavar="OLD")],
    new: Annotated[str, Argument(metavar="NEW")],
    yes: Yes = False,
) -> None:
    """Change a player's name in every game.

    Renaming onto an existing name merges the two, unless they ever sat in the same game. A merge
    asks first at a terminal, and keeps copies. If it is interrupted, run it again.
    """

    def agrees_to(merge: history.Renamed) -> bool:
        if yes or not at_a_terminal():
            return True
        return ask_yes_or_no(f"{merge.question} No rename can part them again.")

    folder = checked_folder()
    done = history.rename(folder, tidy(old), new, complain, agrees_to)
    say(done.summary)
    if done.merged:
        say(
            f"The games as they were are in {folder.replaced}",
            "To go back, delete a game and import its copy.",
            wrap=False,
        )
