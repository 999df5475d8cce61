"""Points for taking just what was bid, as in Oh Hell and Wizard."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from scorekeeper.game.names import Person
from scorekeeper.game.rule_kinds import Number, Switch, declare
from scorekeeper.game.variants.bidding import Bidding, bid_and_took
from scorekeeper.game.variants.bids import BidTurn, total_of
from scorekeeper.game.variants.variant import RoundInputs

_MOST = 1_000


@dataclass(frozen=True)
class ExactBids(Bidding):
    name = "exact bids"
    description = "taking just what was bid, as in Oh Hell"
    in_brief: ClassVar[Mapping[str, str]] = {
        "Round": "Everybody bids, from the dealer's left, and then the tricks are counted. "
        "With the hook, the dealer can't make the bids add up to the cards dealt.",
        "Points": "Taking just what you bid scores the bonus, and so much a trick. A miss keeps "
        "its tricks, or else costs so much for each trick over or under.",
    }

    exact_bonus: int = declare(
        Number(
            label="Exact bid",
            said="exact bonus {}",
            means="{} for an exact bid",
            default=10,
            least=0,
            most=_MOST,
            always_read_back=True,
            plain=False,
        )
    )
    per_trick: int = declare(
        Number(
            label="Tricks",
            said="{} a trick",
            means="{} for each trick",
            zero_means="nothing for tricks",
            default=1,
            least=0,
            most=_MOST,
            always_read_back=True,
            plain=False,
        )
    )
    miss: int | None = declare(
        Number(
            label="Missed bid",
            said="miss -{}",
            means="minus {} for each trick over or under",
            off="miss keeps tricks",
            off_means="a miss still scores its tricks",
            zero_means="nothing for a miss",
            least=-_MOST,
            most=0,
            always_read_back=True,
            plain=False,
        )
    )
    hook: bool = declare(
        Switch(
            label="The hook",
            on="hook",
            on_means="the bids can't add up to the cards",
            off="no hook",
            off_means="the dealer may bid anything",
            default=True,
            always_read_back=True,
            plain=False,
        )
    )

    deck_of_60: bool = declare(
        Switch(label="The deck", on="deck of 60", off="deck of 52", plain=False)
    )

    def score_seat(self, seat: str, inputs: RoundInputs, carried: int) -> BidTurn:
        bid, took = total_of(seat, inputs.bids), total_of(seat, inputs.tricks)
        if bid == took:
            points = self.exact_bonus + self.per_trick * took
        elif self.miss is None:
            points = self.per_trick * took
        else:
            points = self.miss * abs(took - bid)
        return BidTurn(points, f"{bid_and_took(seat, bid, took)}: {points}", (bid == took,))

    @property
    def deck(self) -> int:
        return 60 if self.deck_of_60 else 52

    def most_cards(self, people: int) -> int:
        """Return the most cards each. All 60 can be dealt, but one of 52 is kept for trumps."""
        return (60 if self.deck_of_60 else 51) // people

    def usual_run(self, people: int) -> tuple[int, ...]:
        most = self.most_cards(people)
        return (1, most) if self.deck_of_60 else (min(most, 10), 1, min(most, 10))

    def tricks_if_made(self, person: Person, inputs: RoundInputs) -> int | None:
        return total_of(person.seat, inputs.bids) if person.member is None else None

    @property
    def has_hook(self) -> bool:
        return self.hook
