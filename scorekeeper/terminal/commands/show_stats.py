"""Statistics over the stored games."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated

from typer import Argument, Option

from scorekeeper.game.names import name_key
from scorekeeper.game.rules.choosing import is_red_dog
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.dates import read_period
from scorekeeper.notation.text import located_at, tidy
from scorekeeper.report import champions, position
from scorekeeper.report.public_json import Data
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.report.stats import LeagueTables, leagues
from scorekeeper.terminal.commands.manage_games import games_matching, seats_of
from scorekeeper.terminal.commands.options import AsJson, During, Force, OnlyPlaying
from scorekeeper.terminal.commands.paths import expand_home, save
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.output.streams import line_of, write_json
from scorekeeper.terminal.views import past_games


def stats(
    name: Annotated[list[str] | None, Argument(metavar="[NAME]")] = None,
    overall: Annotated[
        bool, Option("--overall", help="One table of wins, across all card games.")
    ] = False,
    date: During = None,
    playing: OnlyPlaying = None,
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help="Write it as CSV or xlsx.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Show wins and points over finished games, by card game.

    With a name, also that player's record against each opponent. The JSON is of Red Dog, unless
    --playing names another game.

    \b
    scorekeeper stats --overall --date 2026
    scorekeeper stats --date 2026 -o season.xlsx
    """
    folder, player = past_games.checked_folder(), tidy(line_of(name))

    def games() -> Iterable[Game]:
        return (each.game for each in games_matching(folder, date, playing))

    table = _overall(games(), player) if overall or output is not None else []
    tables = [] if overall else _by_card_game(games(), player, only_red_dog=as_json and not playing)
    if output is not None:
        from scorekeeper.files import stats_spreadsheet  # The file writers are slow to load.

        period = None if date is None else read_period(tidy(date), datetime.now())
        headings = [stats_spreadsheet.title_for(period, playing)]
        headings += [champions.who_is_champion(table)] if table and not player else []
        path = expand_home(output)
        if save(path, stats_spreadsheet.write_stats(path, headings, table, tables), force=force):
            say(f"Wrote the statistics to {path}.", wrap=False, stderr=as_json)

    if as_json:
        records = [league.as_data(each) for league, some in tables for each in some]
        write_json(table if overall else records)
    elif output is None:
        _show(table, tables, of_one_player=bool(player))


def tonight() -> None:
    """Show who has won what tonight, from 6 a.m. to 6 a.m."""
    games = list(games_matching(past_games.checked_folder(), "tonight", None))[::-1]
    for each in games:
        say(f"Game {each.id}, {each.game.rules.playing}: {position.outcome(each.game)}.")
    if games:
        say("")
    _show(champions.wins_table(each.game for each in games), [], of_one_player=False)


def _overall(games: Iterable[Game], player: str) -> list[Data]:
    table = champions.wins_table(games)
    seats = player and _seats_of(player, [row["name"] for row in table])
    return [row for row in table if not seats or name_key(row["name"]) in seats]


def _by_card_game(games: Iterable[Game], player: str, *, only_red_dog: bool) -> LeagueTables:
    """Return each card game's league, with the records of everyone in it or, unless `player` is
    empty, of that player.

    With `only_red_dog`, other card games are left out.
    """
    found = leagues(games, meetings=bool(player))
    found = [each for each in found if is_red_dog(each.rules.playing) or not only_red_dog]
    everyone = [each.name for league in found for each in league.by_player.values()]
    seats = player and _seats_of(player, everyone)
    tables = [
        (league, [each for each in league.careers if not seats or name_key(each.name) in seats])
        for league in found
    ]
    return [(league, careers) for league, careers in tables if careers]


def _seats_of(player: str, everyone: list[str]) -> set[str]:
    with located_at("Among those in a game that is over"):
        return seats_of(player, everyone)


def _show(table: list[Data], tables: LeagueTables, *, of_one_player: bool) -> None:
    """Print the table of overall wins, or each card game's table, or that there is nothing."""
    if table:
        past_games.show_overall(table)
        if not of_one_player:
            say("", Line(champions.who_is_champion(table), Tone.HEADING))
    for number, (league, careers) in enumerate(tables):
        if number:
            say("")
        past_games.show_league(league, careers)
        if of_one_player:
            for career in careers:
                past_games.show_record(career)
    if not (table or tables):
        say("No such game is over yet, so there is nothing to count.")
