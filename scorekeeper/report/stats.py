"""Statistics across games. Red Dog has no decisions in it, so we measure luck, not skill."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from scorekeeper.game.names import name_key
from scorekeeper.game.rules.choosing import game_key, is_red_dog
from scorekeeper.game.rules.declared import Rules
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.bids import BidTurn
from scorekeeper.game.variants.red_dog.cards import Rank
from scorekeeper.game.variants.red_dog.odds import chance
from scorekeeper.game.variants.red_dog.turns import CardTurn
from scorekeeper.game.variants.red_dog.variant import hand_size
from scorekeeper.report.public_json import Data


@cache
def _chances(cards: int) -> dict[Rank | None, float]:
    return {rank: float(chance(cards, rank)) for rank in (None, *Rank)}


@dataclass
class Career:
    """One player at one card game."""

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
    bids: int = 0
    bids_made: int = 0
    # How often each final total was reached. One who left early has no final total.
    finals: Counter[int] = field(default_factory=Counter)
    # By opponent: how often this player finished "ahead", "level" or "behind".
    meetings: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def match_rate(self) -> float | None:
        return self.matches / self.turns if self.turns else None

    @property
    def bid_rate(self) -> float | None:
        return self.bids_made / self.bids if self.bids else None

    def add_bids(self, game: Game, player: str) -> None:
        """Count a player's or a side's bids in a game, and those that were made."""
        for each in game.rounds:
            if isinstance(turn := each.turns.get(player), BidTurn):
                self.bids += len(turn.made)
                self.bids_made += sum(turn.made)

    @property
    def luck(self) -> float:
        return self.matches - self.expected_matches

    @property
    def mean_total(self) -> float | None:
        return sum(self.finals.elements()) / self.finals.total() if self.finals else None

    def add_turns(self, game: Game, player: str, *, by_targets: bool) -> None:
        """Count a player's turns in a game of Red Dog towards their matches, luck and best run.

        Each is judged by its own target if `by_targets` is set, and otherwise by the average.
        """
        chances, run = _chances(hand_size(game.rules.cards)), 0
        for each in game.rounds:
            if turn := each.turns.get(player):
                self.turns += 1
                self.expected_matches += chances[
                    turn.target.rank if by_targets and isinstance(turn, CardTurn) else None
                ]
                if turn.figure:
                    self.matches += 1
                    run += 1
                    self.best_run = max(self.best_run, run)
                else:
                    run = 0


@dataclass
class League:
    """Everyone's record at one card game. Points of different games are never added together."""

    rules: Rules  # of the first game given, for its name and its direction
    by_player: dict[str, Career] = field(default_factory=dict)

    @property
    def is_red_dog(self) -> bool:
        return is_red_dog(self.rules.playing)

    @property
    def careers(self) -> list[Career]:
        """The players' records, with most wins first and then by points."""

        def standing(career: Career) -> tuple[int, float, str]:
            points = career.points if self.is_red_dog else round(1000 * (career.mean_total or 0))
            return -career.wins, -self.rules.merit(points), career.name

        return sorted(self.by_player.values(), key=standing)

    def best_total(self, career: Career) -> int | None:
        return max(career.finals, key=self.rules.merit, default=None)

    def add(self, game: Game, *, meetings: bool) -> None:
        """Count a finished game in the record of each player who took part.

        With `meetings`, also count who finished ahead of whom.
        """
        winners, seated = game.winners, game.seating.seated
        played_off = {player for each in game.rounds if each.contenders for player in each.turns}
        all_totals = game.totals
        totals = {name: all_totals[name] for name in took_part(game)}
        # Tables type targets for matches more often than for misses, which would flatter them.
        turns = (turn for each in game.rounds for turn in each.turns.values())
        by_targets = all(isinstance(turn, CardTurn) for turn in turns)
        for player, total in totals.items():
            key = name_key(player)
            career = self.by_player.get(key) or self.by_player.setdefault(key, Career(player))
            won = player in winners
            career.games += 1
            career.points += total
            career.wins += won
            career.shared_wins += won and len(winners) > 1
            career.tiebreaks += player in played_off
            career.tiebreaks_won += won and player in played_off
            if player in seated and game.rounds and player in game.rounds[-1].have_played:
                career.finals[total] += 1
            if game.variant.has_claims:
                career.add_turns(game, player, by_targets=by_targets)
            else:
                career.add_bids(game, player)
        if meetings:
            self._add_meetings(
                {name: place for place, name, _ in game.standings if place and name in totals}
            )

    def _add_meetings(self, places: dict[str, int]) -> None:
        """Count for each pair of players whether one finished ahead, level or behind."""
        placed = [(self.by_player[name_key(name)], place) for name, place in places.items()]
        for career, place in placed:
            for rival, other in placed:
                if rival is career:
                    continue
                if place == other:
                    career.meetings[rival.name]["level"] += 1
                else:
                    career.meetings[rival.name]["ahead" if place < other else "behind"] += 1

    def as_data(self, career: Career) -> Data:
        """Return one player's record, as `stats --json` prints it."""
        data: Data = {
            "name": career.name,
            "games": career.games,
            "wins": career.wins,
            "shared_wins": career.shared_wins,
            "points": career.points,
            "turns": career.turns,
            "matches": career.matches,
            "expected_matches": career.expected_matches,
            "best_run": career.best_run,
            "tiebreaks": career.tiebreaks,
            "tiebreaks_won": career.tiebreaks_won,
            "match_rate": career.match_rate,
            "luck": career.luck,
            "bids": career.bids,
            "bids_made": career.bids_made,
            "bid_rate": career.bid_rate,
            "mean_total": career.mean_total,
            "best_total": self.best_total(career),
        }
        if career.meetings:
            data["opponents"] = opponents(career)
        return data


LeagueTables = list[tuple[League, list[Career]]]  # each with those of its records that are wanted


def took_part(game: Game) -> list[str]:
    """Return who counts as having played a game that is over: those with a turn, and its winners.

    If the table named the winner, it is everyone who was at the table too.
    """
    played = {*game.winners, *(game.rounds[-1].have_played if game.rounds else ())}
    if game.named_winners:
        played.update(game.seating.seated)
    return [name for name in game.seating.chairs if name in played]


def leagues(games: Iterable[Game], *, meetings: bool = False) -> list[League]:
    """Return the statistics of these games: a league for each card game, with Red Dog first.

    Names are spelled as in the first game given. No game is kept in memory.
    """
    found: dict[str, League] = {}
    for game in games:
        if game.winners:
            key = game_key(game.rules.playing)
            league = found.get(key) or found.setdefault(key, League(game.rules))
            league.add(game, meetings=meetings)
    return [found[key] for key in sorted(found, key=lambda key: (not found[key].is_red_dog, key))]


def opponents(career: Career) -> list[Data]:
    """Return how often a player finished ahead of, level with and behind each opponent."""
    most_met = sorted(career.meetings.items(), key=lambda item: (-item[1].total(), item[0]))
    return [
        {"name": name, **{each: results[each] for each in ("ahead", "level", "behind")}}
        for name, results in most_met
    ]
