"""The history as tables: the list of games, and the players' statistics."""

from collections.abc import Callable, Sequence

from scorekeeper.game.phrases import listed
from scorekeeper.game.rules.choosing import is_red_dog
from scorekeeper.report.lookups import percent
from scorekeeper.report.public_json import Data
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.report.stats import Career, League, opponents
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.output.console import complain, say
from scorekeeper.terminal.output.tables import Column, show_in_blocks, show_table, text_column


def checked_folder() -> Folder:
    """Return the data folder, after a warning about anything in it that could hide a game."""
    folder = Folder()
    if folder.strays() or folder.clashes():
        from scorekeeper.keeper.strays import hidden_games  # The file readers are slow to load.

        for fault in hidden_games(folder):
            complain(fault)
    return folder


def show_games(summaries: Sequence[Data], current_id: str | None) -> None:
    """Print a table of games, with the current one starred."""
    ids = [f"*{each['id']}" if each["id"] == current_id else each["id"] for each in summaries]
    if all(is_red_dog(each["playing"]) for each in summaries):
        games = [_players_and_result(each) for each in summaries]
    else:
        games = [f"{each['playing']}. {_players_and_result(each)}" for each in summaries]
    dates = [each["date"] for each in summaries]
    show_table(Column("Id", ids), Column("Date", dates, "left"), text_column("Game", games))
    if any(each.startswith("*") for each in ids):
        say("", "* the current game")


def _players_and_result(summary: Data) -> str:
    """Return a game's players and who won, with its notes on the lines below."""
    if summary["winners"]:
        result = f"won by {listed(summary['winners'])}"
    else:
        result = "no winner" if summary["status"] in ("ended", "finished") else "unfinished"
    return "\n".join([f"{', '.join(summary['players'])}: {result}", *summary["notes"]])


def _or_dash(value: float | None, shown: Callable[[float], str]) -> str:
    return "-" if value is None else shown(value)


def show_league(league: League, careers: Sequence[Career]) -> None:
    """Print these players' statistics at one card game, with a key."""
    figures: dict[str, Callable[[Career], object]] = {
        "Games": lambda each: each.games,
        "Wins": lambda each: each.wins,
        "Shared": lambda each: each.shared_wins,
        "Points": lambda each: each.points,
    }
    if league.is_red_dog:
        figures |= {
            "Match": lambda each: _or_dash(each.match_rate, percent),
            "Luck": lambda each: f"{each.luck:+z.1f}" if each.turns else "-",
            "Run": lambda each: each.best_run if each.turns else "-",
            "Tiebreaks": lambda each: f"{each.tiebreaks_won} of {each.tiebreaks}",
        }
        key = (
            "Run: most matches in a row.\nLuck: matches made, less the number that the odds expect."
        )
    else:
        figures |= {
            "Mean": lambda each: _or_dash(each.mean_total, "{:z.1f}".format),
            "Best": lambda each: _or_dash(league.best_total(each), str),
        }
        if any(each.bids for each in careers):
            figures["Bids made"] = lambda each: _or_dash(each.bid_rate, percent)
        best = "lowest" if league.rules.lowest_wins else "highest"
        key = f"Mean and best are of final totals; {best} wins."
    say(Line(league.rules.playing, Tone.HEADING))
    names = text_column("Player", [each.name for each in careers])
    show_in_blocks(names, [Column(name, list(map(of, careers))) for name, of in figures.items()])
    say("", f"Wins include shared ones. {key}")


def show_record(career: Career) -> None:
    """Print one player's turns, and their record against each opponent."""
    if career.turns:
        made = f"{career.matches} matched, {career.expected_matches:.1f} expected"
        say("", f"Turns for {career.name}: {career.turns} played, {made}.")
    if record := opponents(career):
        say("", Line(f"{career.name} against each opponent", Tone.HEADING))
        results = [
            Column(key.title(), [each[key] for each in record])
            for key in ("ahead", "level", "behind")
        ]
        show_in_blocks(text_column("Against", [each["name"] for each in record]), results)


def show_overall(table: Sequence[Data]) -> None:
    """Print each person's games and wins across all card games."""
    figures = {"Games": "games", "Wins": "wins", "Shared": "shared_wins"}
    columns = [Column(name, [row[key] for row in table]) for name, key in figures.items()]
    rates = Column("Win rate", [percent(row["win_rate"]) for row in table])
    show_in_blocks(text_column("Player", [row["name"] for row in table]), [*columns, rates])
