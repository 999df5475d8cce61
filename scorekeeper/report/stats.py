"""Statistics across games. Red Dog has no decisions in it, so we measure luck, not skill."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache

from scorekeeper.game.names import identity
from scorekeeper.game.reddog.cards import Rank
from scorekeeper.game.reddog.odds import chance
from scorekeeper.game.table.replay import Game
from scorekeeper.report.data import Data

# The same few names and odds come up in every game.
_identity = lru_cache(maxsize=1024)(identity)


@cache
def _chances(hand_size: int) -> dict[Rank | None, float]:
    return {rank: float(chance(hand_size, rank)) for rank in (None, *Rank)}


@dataclass
class Career:
    name: str
    games: int = 0
    wins: int = 0
    shared_wins: int = 0
    points: int = 0
    turns: int = 0
    matches: int = 0
    expected_matches: float = 0
    best_run: int = 0
    tiebreaks: int = 0
    tiebreaks_won: int = 0
    # By opponent: how often this player's place was better (1), the same (0) or worse (-1).
    meetings: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def match_rate(self) -> float | None:
        return self.matches / self.turns if self.turns else None

    @property
    def luck(self) -> float:
        return self.matches - self.expected_matches

    def add_turns(self, game: Game, player: str) -> None:
        chances, run = _chances(game.setup.cards), 0
        for each in game.rounds:
            if turn := each.turns.get(player):
                self.turns += 1
                self.expected_matches += chances[turn.target and turn.target.rank]
                if turn.hit:
                    self.matches += 1
                    run += 1
                    self.best_run = max(self.best_run, run)
                else:
                    run = 0


def careers(games: Iterable[Game], *, meetings: bool) -> list[Career]:
    """Most wins first. Names are spelled as in the first game given, and no game is held on to."""
    found: dict[str, Career] = {}
    for game in games:
        if game.over:
            _add_game(found, game)
            if meetings:
                _add_meetings(found, game)
    return sorted(found.values(), key=lambda career: (-career.wins, -career.points, career.name))


def _add_game(found: dict[str, Career], game: Game) -> None:
    winners = game.winners
    played_off = {player for each in game.rounds if each.extra for player in each.turns}
    for player, total in game.totals.items():
        key = _identity(player)
        career = found.get(key) or found.setdefault(key, Career(player))
        won = player in winners
        career.games += 1
        career.points += total
        career.wins += won
        career.shared_wins += won and len(winners) > 1
        career.tiebreaks += player in played_off
        career.tiebreaks_won += won and player in played_off
        career.add_turns(game, player)


def _add_meetings(found: dict[str, Career], game: Game) -> None:
    placed = [(found[_identity(name)], place) for place, name, _ in game.standings if place]
    for career, place in placed if game.rounds else ():
        for rival, other in placed:
            if rival is not career:
                career.meetings[rival.name][(place < other) - (place > other)] += 1


def as_data(career: Career) -> Data:
    data = {key: value for key, value in vars(career).items() if key != "meetings"}
    data |= {"match_rate": career.match_rate, "luck": career.luck}
    if career.meetings:
        data["opponents"] = opponents(career)
    return data


def opponents(career: Career) -> list[Data]:
    most_met = sorted(career.meetings.items(), key=lambda item: (-item[1].total(), item[0]))
    return [
        {"name": name, "ahead": results[1], "level": results[0], "behind": results[-1]}
        for name, results in most_met
    ]
