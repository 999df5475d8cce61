"""A side must take at least what its members bid together, as in Spades."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from scorekeeper.game.names import (
    TEAM_SIGN,
    Person,
    Players,
    check_names_differ,
    members,
    people_in,
)
from scorekeeper.game.phrases import counted
from scorekeeper.game.rule_kinds import Number, Switch, Values, declare
from scorekeeper.game.variants.bidding import Bidding, bid_and_took
from scorekeeper.game.variants.bids import BidTurn, answers_of, total_of
from scorekeeper.game.variants.variant import Answer, RoundInputs, Step

_A_TRICK = 10  # points for each that was bid


def _has_nils(rules: Values) -> bool:
    return not rules["team_bids"]


@dataclass(frozen=True)
class ContractBids(Bidding):
    name = "contract bids"
    description = "taking at least what was bid, as in Spades"
    penalty_for = "bags"
    in_brief: ClassVar[Mapping[str, str]] = {
        "Round": "Everybody bids, from the dealer's left, and then each side's tricks are counted.",
        "Points": "A side that takes what it bid scores 10 a trick, and 1 for each bag, a trick "
        "over. One that falls short loses 10 a trick. Reaching the bag limit costs ten times it.",
        "Nil": 'A bid of 0, or "nil", wins the nil\'s points for no trick, and loses them for '
        'any. "blind nil" is double.',
    }

    solo: bool = declare(
        Switch(
            label="Partners",
            on="solo",
            on_means="each plays alone",
            off="in pairs",
            off_means="four play in pairs",
            plain=False,
        )
    )
    team_bids: bool = declare(
        Switch(
            label="Bids",
            on="team bids",
            on_means="one bid for each side, and no nil",
            off="each bids",
            off_means="each person bids",
            plain=False,
        )
    )
    bag_limit: int | None = declare(
        Number(
            label="Bags",
            said="bag limit {}",
            means="a penalty for every {} bags",
            off="no bag limit",
            off_means="no penalty for bags",
            default=10,
            most=100,
            always_read_back=True,
            plain=False,
        )
    )
    nil: int = declare(
        Number(
            label="Nil",
            said="nil {}",
            means="nil is worth {}",
            default=100,
            least=0,
            most=10_000,
            applies=_has_nils,
            always_read_back=True,
            plain=False,
        )
    )
    nil_tricks_count: bool = declare(
        Switch(
            label="A failed nil",
            on="nil tricks count",
            on_means="a failed nil's tricks count for the partner",
            off="nil tricks are bags",
            off_means="a failed nil's tricks are bags",
            applies=_has_nils,
            always_read_back=True,
            plain=False,
        )
    )

    def seats_for(self, players: Players) -> Players:
        """Return the seats, in which four people are paired across the table unless it is solo."""
        people = check_names_differ([person.name for person in people_in(players)])
        if self.solo:
            return people
        if len(people) == len(players) == 4:
            return check_names_differ([TEAM_SIGN.join(people[::2]), TEAM_SIGN.join(people[1::2])])
        return players

    def why_no_room(self, seated: Players, newcomer: str) -> str:
        size = len(members(seated[0]))
        if len(members(newcomer)) == size:
            return ""
        return (
            f"Each side here has {counted(size, 'player')}, so {newcomer} can't join as one. "
            "Replace somebody, or start a new game."
        )

    def score_seat(self, seat: str, inputs: RoundInputs, carried: int) -> BidTurn:
        bid, nils = total_of(seat, inputs.bids), self._nils(seat, inputs)
        nil_tricks = {person: self._tricks_of(person, inputs) for person in nils}
        took, bags = total_of(seat, inputs.tricks), 0
        if not self.nil_tricks_count:
            took, bags = took - sum(nil_tricks.values()), sum(nil_tricks.values())
        if took >= bid:
            bags += took - bid
        points = bags + (_A_TRICK * bid if took >= bid else -_A_TRICK * bid)
        said, made = [], []
        for person, nil in nils.items():
            worth = 2 * self.nil if nil.blind else self.nil
            points += -worth if nil_tricks[person] else worth
            made.append(not nil_tricks[person])
            said.append(bid_and_took(person.name, self.write_bid(person, nil), nil_tricks[person]))
        if others := [each.name for each in people_in([seat]) if each not in nils]:
            made.append(took >= bid)
            said.insert(0, bid_and_took(TEAM_SIGN.join(others), bid, took))
        reason = f"{'; '.join(said)}: {points}"
        carried += bags
        lost = carried - carried % self.bag_limit if self.bag_limit else 0
        penalty = _A_TRICK * lost
        if penalty:
            reason += f", less {penalty} for {counted(lost, 'bag')}"
        return BidTurn(points - penalty, reason, tuple(made), carried - lost, penalty)

    def _nils(self, seat: str, inputs: RoundInputs) -> dict[Person, Answer]:
        bids = answers_of(seat, inputs.bids)
        return {person: bid for person, bid in bids.items() if self._is_a_nil(person, bid)}

    def _is_a_nil(self, person: Person, bid: Answer) -> bool:
        is_one_person = len(members(person.name)) == 1
        return not bid.figure and is_one_person and not self.team_bids

    def _tricks_of(self, person: Person, inputs: RoundInputs) -> int:
        own = inputs.tricks.get(person)
        return own.figure if own else total_of(person.seat, inputs.tricks)

    def most_cards(self, people: int) -> int:
        return 52 // people if people > 2 else 13

    def asks_each_member(self, step: Step, seat: str, inputs: RoundInputs) -> bool:
        return not self.team_bids if step is Step.BIDS else bool(self._nils(seat, inputs))

    def can_answer_alone(self, step: Step) -> bool:
        return step is Step.TRICKS or not self.team_bids

    def tricks_if_made(self, person: Person, inputs: RoundInputs) -> int | None:
        return 0 if person in self._nils(person.seat, inputs) else None

    @property
    def named_bids(self) -> Mapping[str, Answer]:
        return {} if self.team_bids else {"nil": Answer(0), "blind nil": Answer(0, blind=True)}

    def write_bid(self, person: Person, bid: Answer) -> str:
        if not self._is_a_nil(person, bid):
            return str(bid.figure)
        return "blind nil" if bid.blind else "nil"

    def describe_carried(self, carried: int) -> str:
        return counted(carried, "bag") if carried and self.bag_limit else ""
