"""Games whose points the table works out: a figure each, one scorer, or as you go."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import ClassVar

from scorekeeper.game.names import Players
from scorekeeper.game.phrases import listed
from scorekeeper.game.rule_kinds import Number, Switch, Values, declare
from scorekeeper.game.scoring import MOST_SCORE
from scorekeeper.game.variants.bonuses import WithBonuses
from scorekeeper.game.variants.variant import Asking, BySeat, Pad, RoundInputs, Variant

_BONUS_AND_FIX = {
    "add bob -10": 'a bonus or a penalty; "fix 2 add bob -5" corrects one',
    "fix 2 bob 12": "correct a player's points in round 2",
}


@dataclass(frozen=True)
class Points(WithBonuses):
    """Everybody has a figure in each round."""

    help: ClassVar[Mapping[str, str]] = {
        "13 0 -5 8": "a round, in the order of the names at the prompt",
        "bob 12": "one player's points; a number alone is the first name's",
        "totals 95 80 55": 'a round as the new totals; or "bob is on 80"',
        "+ann 13 dee 8+4": "the rest of the round: the others get 0",
        **_BONUS_AND_FIX,
    }
    in_brief: ClassVar[Mapping[str, str]] = {
        "Points": "Any whole number for each player, each round. "
        "The game's own rules are up to you.",
        "Example": "Ann gets 13, Bob 0 and Cy loses 5: type 13 0 -5.",
    }

    one_scorer: bool = declare(
        Switch(
            label="Each round",
            on="one scorer",
            on_means="one scorer a round",
            off="everyone scores",
            plain=False,
        )
    )
    as_you_go: bool = declare(
        Switch(label="Points", on="as you go", on_means="points as you go", off="by rounds")
    )
    hands_total: int | None = declare(
        Number(
            label="Hands total",
            said="hands total {}",
            means="each round adds up to {}",
            off="hands total any",
            off_means="a round can add up to anything",
            least=0,
            most=MOST_SCORE,
        )
    )
    moon: bool = declare(
        Switch(
            label="Taking it all",
            on="taking all is a moon",
            off="taking all counts",
            applies=lambda rules: rules["hands_total"] and rules["lowest_wins"],
            plain=False,
        )
    )

    @classmethod
    def of(cls, rules: Values) -> Variant:
        """Return the variant for these rules. With both switches on, it is one scorer."""
        kind = Points
        if rules["one_scorer"]:
            kind = OneScorer
        elif rules["as_you_go"]:
            kind = AsYouGo
        return kind(**{each.name: rules[each.name] for each in fields(kind)})

    @property
    def is_a_race(self) -> bool:
        return self.as_you_go and not self.lowest_wins

    @property
    def has_one_scorer(self) -> bool:
        return self.one_scorer

    @property
    def adds_calls(self) -> bool:
        return self.as_you_go

    @property
    def round_total(self) -> int | None:
        return self.hands_total

    def other_sums(self, players: int) -> dict[int, str]:
        whole = self.hands_total or 0
        return dict.fromkeys({whole * (players - 1), -whole} - {whole}, "as in a moon")

    def why_impossible(self, inputs: RoundInputs) -> str:
        """Return why the points are neither a hand's total nor a moon, or "" if they are."""
        whole, points = self.hands_total, {seat: each.figure for seat, each in inputs.turns.items()}
        if whole is None:
            return ""
        figures, others = sorted(points.values()), len(points) - 1
        if figures == [*[0] * others, whole] and others > 1 and self.moon:
            taker = max(points, key=lambda seat: points[seat])
            return (
                f"All {whole} to {taker} is a moon, which is 0 for them and {whole} for the rest."
            )
        moons = [0, *[whole] * others], [-whole, *[0] * others]
        if sum(figures) == whole or figures in moons:
            return ""
        return f"That makes {sum(figures)}, and a hand has {whole}."

    def examples(self, inputs: RoundInputs, waiting: Players) -> dict[str, str]:
        due = inputs.in_sheet_order(waiting)
        if inputs.turns:
            figure = 12
            if self.hands_total is not None and len(waiting) == 1:
                figure = self.hands_total - sum(each.figure for each in inputs.turns.values())
            return {str(figure): f"for {waiting[0]}", f"{due[-1]} {figure}": "for anyone by name"}
        row = [5, 0, 8, *[0] * len(due)][: len(due) - 1]
        row.append(13 if self.hands_total is None else self.hands_total - sum(row))
        return {
            " ".join(map(str, row)): f"for {', '.join(due)}",
            f"{waiting[0]} 12": "for one player",
        }


class _NamedScorers(Points):
    """Nobody is due next, so every figure needs a name."""

    def asking(self, inputs: RoundInputs, waiting: Players) -> Asking:
        return Asking((), "Who scored")


class OneScorer(_NamedScorers):
    """A name and a figure are the whole round, as in Gin or Euchre."""

    pad = Pad.ONE_SCORER
    help: ClassVar[Mapping[str, str]] = {
        "bob 12": "the whole round: the others get 0",
        "+0": "a round in which nobody scored",
        **_BONUS_AND_FIX,
    }

    def why_impossible(self, inputs: RoundInputs) -> str:
        scorers = inputs.in_sheet_order(
            tuple(seat for seat in inputs.turns if inputs.turns[seat].figure)
        )
        if len(scorers) > 1:
            return f"That gives points to {listed(scorers)}, and only one can score in a round."
        return super().why_impossible(inputs)

    def examples(self, inputs: RoundInputs, waiting: Players) -> dict[str, str]:
        figure = min(25, max(self.to // 5, 1)) if self.to else 25
        return {f"{waiting[0]} {figure}": "for who scored", "+0": "if nobody did"}

    def describe_points(self, points: BySeat, chairs: Players) -> str:
        scorers = {seat: won for seat, won in points.items() if won}
        return super().describe_points(scorers or points, chairs)


class AsYouGo(_NamedScorers):
    """Figures add up as they are called, as in Cribbage."""

    pad = Pad.AS_YOU_GO
    help: ClassVar[Mapping[str, str]] = {
        "bob 12": "points as they are called",
        "next": "close the round and pass the deal",
        **_BONUS_AND_FIX,
    }

    def examples(self, inputs: RoundInputs, waiting: Players) -> dict[str, str]:
        return {f"{waiting[0]} 2": "for each call", "next": "when the hand is over"}
