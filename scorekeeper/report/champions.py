"""Who has won most. Wins can be added across card games, where points can't."""

from collections.abc import Iterable, Sequence

from scorekeeper.game.names import members, name_key
from scorekeeper.game.phrases import counted, listed, verb
from scorekeeper.game.table.replay import Game
from scorekeeper.report.public_json import Data
from scorekeeper.report.stats import took_part


def wins_table(games: Iterable[Game]) -> list[Data]:
    """Return each person's games and wins across all card games, best first, as public JSON.

    A team's games are credited to its members. Equal wins are ordered by win rate.
    """
    rows: dict[str, Data] = {}
    for game in games:
        winners = game.winners
        for seat in took_part(game) if winners else ():
            for name in members(seat):
                blank = {"name": name, "games": 0, "wins": 0, "shared_wins": 0}
                row = rows.setdefault(name_key(name), blank)
                row["games"] += 1
                row["wins"] += seat in winners
                row["shared_wins"] += seat in winners and len(winners) > 1
                row["win_rate"] = row["wins"] / row["games"]
    return sorted(rows.values(), key=lambda row: (-row["wins"], -row["win_rate"], row["name"]))


def _leaders_and_wins(table: Sequence[Data]) -> tuple[list[str], str]:
    best = table[0]["wins"], table[0]["win_rate"]
    names = [row["name"] for row in table if (row["wins"], row["win_rate"]) == best]
    return names, counted(table[0]["wins"], "win") + verb(names, "", " each")


def _win_rate_note(names: Sequence[str], table: Sequence[Data]) -> str:
    as_many = sum(row["wins"] == table[0]["wins"] for row in table)
    return " Others have as many wins, but played more games." if as_many > len(names) else ""


def who_is_champion(table: Sequence[Data]) -> str:
    """Return a sentence that names whoever is top of a table of wins."""
    names, wins = _leaders_and_wins(table)
    title = verb(names, "is champion", "are champions")
    games = counted(table[0]["games"], "game")
    return f"{listed(names)} {title}, with {wins} from {games}.{_win_rate_note(names, table)}"


def who_leads_the_night(games: Sequence[Game]) -> str | None:
    """Return a sentence on who has won most tonight, or None after only one game."""
    if len(games) < 2 or not (table := wins_table(games)):
        return None
    names, wins = _leaders_and_wins(table)
    lead = verb(names, "leads", "lead")
    said = f"Tonight: {listed(names)} {lead} with {wins}, after {len(games)} games."
    return said + _win_rate_note(names, table)
