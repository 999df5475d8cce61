"""What any game but Red Dog may settle at its finish: bonuses as in Gin, and skunks as in Crib."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.game.names import Players
from scorekeeper.game.phrases import verb
from scorekeeper.game.rule_kinds import Number, Switch, Values, declare
from scorekeeper.game.scoring import MOST_POINTS
from scorekeeper.game.variants.variant import BySeat, Settlement, Variant

_SKUNK_LINES = (30, 60)  # short of the agreed score by more than these


def _has_a_score_to_reach(rules: Values) -> bool:
    return bool(rules["to"])


@dataclass(frozen=True)
class WithBonuses(Variant):
    game_bonus: int | None = declare(
        Number(
            label="Game bonus",
            applies=_has_a_score_to_reach,
            said="game bonus {}",
            off="no game bonus",
            most=MOST_POINTS,
        )
    )
    box_bonus: int | None = declare(
        Number(
            label="Box bonus",
            applies=_has_a_score_to_reach,
            said="box bonus {}",
            off="no box bonus",
            most=MOST_POINTS,
        )
    )
    skunks: bool = declare(
        Switch(
            label="Skunks",
            on="skunks",
            off="no skunks",
            applies=lambda rules: rules["to"] and not rules["lowest_wins"],
        )
    )

    def settle(self, winners: Players, totals: BySeat, rounds: Sequence[BySeat]) -> Settlement:
        bonuses = {seat: self._bonuses_of(seat, seat in winners, rounds) for seat in totals}
        skunks = {}
        if self.skunks and self.to and not self.lowest_wins:
            for seat in totals.keys() - set(winners):
                skunks[seat] = sum(self.to - totals[seat] > line for line in _SKUNK_LINES)
        return Settlement(
            {seat: parts for seat, parts in bonuses.items() if parts},
            {seat: skunks[seat] for seat in totals if skunks.get(seat)},
        )

    def _bonuses_of(self, seat: str, has_won: bool, rounds: Sequence[BySeat]) -> BySeat:
        """Return one seat's bonuses, by what they are for."""
        bonuses = {}
        if self.game_bonus and has_won:
            scorers = {name for points in rounds for name, won in points.items() if won > 0}
            if scorers <= {seat}:
                bonuses["a shutout"] = 2 * self.game_bonus
            else:
                bonuses["the game"] = self.game_bonus
        boxes = [points for points in rounds if points.get(seat, 0) > 0]
        if self.box_bonus and boxes:
            bonuses[f"{len(boxes)} {verb(boxes, 'box', 'boxes')}"] = len(boxes) * self.box_bonus
        return bonuses
