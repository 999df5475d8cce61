"""What all games of bids and tricks share: the cards dealt, who is asked, and what is possible.

Everybody bids, and then the tricks are counted, both from the dealer's left. An *answer* is given
by a whole seat or, in a team, by each member.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from scorekeeper.game.names import TEAM_SIGN, Person, people_in
from scorekeeper.game.phrases import counted, listed
from scorekeeper.game.rule_kinds import Run, Switch, Values, declare, declared_by, numbers_in_run
from scorekeeper.game.scoring import Turn
from scorekeeper.game.variants.bonuses import WithBonuses
from scorekeeper.game.variants.variant import (
    CARDS_EACH,
    MOST_CARDS,
    Answer,
    Answers,
    BySeat,
    Language,
    Pad,
    RoundInputs,
    Scores,
    Step,
)


@dataclass(frozen=True, slots=True)
class BidTurn(Turn):
    """A seat's points in a round, as they were worked out."""

    reason: str  # fit to read aloud: "Ann bid 3 and took 3: 13"
    made: tuple[bool, ...]  # whether each of its bids was
    carried: int = 0
    penalty: int = 0  # which the points already allow for


def answers_of(seat: str, answers: Answers) -> dict[Person, Answer]:
    return {person: answer for person, answer in answers.items() if person.seat == seat}


def total_of(seat: str, answers: Answers) -> int:
    return sum(answer.figure for person, answer in answers.items() if person.seat == seat)


def sum_of(answers: Answers) -> int:
    return sum(answer.figure for answer in answers.values())


@dataclass(frozen=True)
class BidRules(WithBonuses):
    language = Language.BIDS
    pad = Pad.CHOICES
    works_out_points = True

    cards: int | None = declare(CARDS_EACH)
    card_run: tuple[int, ...] | None = declare(
        Run(
            label="Cards dealt",
            most=MOST_CARDS,
            plain=False,
            implies={"cards": None, "usual_cards": False},
        )
    )
    # With this, no round has more cards than the game's formula allows for those dealt in.
    usual_cards: bool = declare(
        Switch(label="", on="usual cards", off="own cards", applies=lambda _: False, plain=False)
    )

    # What each way of bidding says for itself

    def score_seat(self, seat: str, inputs: RoundInputs, carried: int) -> BidTurn:
        """Return what a seat scores, once all the tricks are in."""
        raise NotImplementedError

    def most_cards(self, people: int) -> int:
        """Return the most that each is usually dealt."""
        raise NotImplementedError

    @property
    def deck(self) -> int:
        return 52

    def usual_run(self, people: int) -> tuple[int, ...] | None:
        return None

    def asks_each_member(self, step: Step, seat: str, inputs: RoundInputs) -> bool:
        """Return whether a team's members must each answer, and not the team as one."""
        return False

    def can_answer_alone(self, step: Step) -> bool:
        """Return whether one of a team, when named, answers for themselves and not for the team."""
        return step is Step.TRICKS

    def tricks_if_made(self, person: Person, inputs: RoundInputs) -> int | None:
        """Return the tricks of somebody who made their bid, or None if that does not tell."""
        return None

    @property
    def named_bids(self) -> Mapping[str, Answer]:
        """The bids that have a name, such as nil."""
        return {"nil": Answer(0)}

    @property
    def has_hook(self) -> bool:
        return False

    # The cards

    @classmethod
    def usual_for(cls, asked: Values, people: int) -> dict[str, Any]:
        if asked.get("cards") or asked.get("card_run"):
            return {}
        variant = cls(**{name: asked[name] for name in declared_by(cls) if name in asked})
        return {"usual_cards": True, "card_run": variant.usual_run(people)}

    def cards_in(self, inputs: RoundInputs) -> int:
        """Return how many cards each is dealt. Rounds beyond the run repeat its last."""
        most = self.most_cards(len(people_in(inputs.dealt_in)))
        cards = self.cards or most
        if self.card_run:
            cards = numbers_in_run(self.card_run)[: inputs.number][-1]
        return min(cards, most) if self.usual_cards else cards

    # Who is asked

    def people(self, inputs: RoundInputs) -> list[Person]:
        """Return everybody who holds cards, from the dealer's left."""
        circle = people_in(inputs.chairs)
        names = [(each.seat, each.member or 0) for each in circle]
        left = names.index((inputs.dealer.seat, inputs.dealer.member or 0)) + 1
        return [each for each in circle[left:] + circle[:left] if each.seat in inputs.dealt_in]

    def in_order(self, asked: Iterable[Person], people: list[Person]) -> list[Person]:
        """Return those `asked` in the order of `people`. A side has its first member's place."""
        wanted = set(asked)
        places = (each for person in people for each in (Person(person.seat), person))
        return [each for each in dict.fromkeys(places) if each in wanted]

    def due(self, step: Step, inputs: RoundInputs) -> list[Person]:
        """Return who has yet to give their bid or their tricks, in the order of asking."""
        answers, due = inputs.answers(step), []
        for seat in inputs.dealt_in:
            if TEAM_SIGN not in seat:
                due += [] if Person(seat) in answers else [Person(seat)]
                continue
            given, team = answers_of(seat, answers), people_in([seat])
            one_by_one = self.asks_each_member(step, seat, inputs)
            if Person(seat) in given and not (one_by_one and step is Step.TRICKS):
                continue
            if given or one_by_one:
                due += [person for person in team if person not in given]
            else:
                due.append(Person(seat))
        return self.in_order(due, self.people(inputs)) if due else []

    def bid_of(self, person: Person, inputs: RoundInputs) -> int:
        """Return somebody's own bid or, if they made none, their side's."""
        own = inputs.bids.get(person)
        return own.figure if own else total_of(person.seat, inputs.bids)

    def step_of(self, inputs: RoundInputs) -> Step | None:
        """Return the step that a round is at, or None if it is complete."""
        return next((step for step in Step if self.due(step, inputs)), None)

    def score(self, inputs: RoundInputs, carried: BySeat) -> Scores:
        if not inputs.tricks or self.step_of(inputs):
            return Scores({}, {}, carried)
        turns = {
            seat: self.score_seat(seat, inputs, carried.get(seat, 0)) for seat in inputs.dealt_in
        }
        points = {seat: turn.figure for seat, turn in turns.items()}
        return Scores(turns, points, {**carried, **{s: each.carried for s, each in turns.items()}})

    # What is possible

    def forbidden_bid(self, inputs: RoundInputs) -> int | None:
        """Return what the dealer may not bid, once everybody else has bid."""
        due, left = self.due(Step.BIDS, inputs), self.cards_in(inputs) - sum_of(inputs.bids)
        is_the_dealer = len(due) == 1 and due[0].seat == self.people(inputs)[-1].seat
        return left if self.has_hook and is_the_dealer and left >= 0 else None

    def why_hooked(self, inputs: RoundInputs) -> str:
        """Return why a round's bids, which are all in, break the hook, or else ""."""
        cards = self.cards_in(inputs)
        if not self.has_hook or self.due(Step.BIDS, inputs) or sum_of(inputs.bids) != cards:
            return ""
        dealer = self.people(inputs)[-1].seat
        return (
            f"{dealer} can't bid {total_of(dealer, inputs.bids)} as dealer: "
            f"that makes the bids add up to {cards}."
        )

    def why_too_many(self, answers: Answers, inputs: RoundInputs) -> str:
        """Return why one of these answers is above the cards dealt, or else ""."""
        cards = self.cards_in(inputs)
        over = [
            f"{each.figure} for {who.name}" for who, each in answers.items() if each.figure > cards
        ]
        return f"That is {listed(over)}, with only {counted(cards, 'card')} dealt." if over else ""

    def why_impossible(self, inputs: RoundInputs) -> str:
        cards, taken = self.cards_in(inputs), sum_of(inputs.tricks)
        if taken == cards or (taken < cards and self.step_of(inputs)):
            return ""
        were = "was" if cards == 1 else "were"
        return f"That makes {counted(taken, 'trick')}, and there {were} {cards}."

    def possible_answers(self, step: Step, inputs: RoundInputs) -> list[int]:
        """Return the figures that the next person can give."""
        cards = self.cards_in(inputs)
        if step is Step.BIDS:
            forbidden = self.forbidden_bid(inputs)
            return [bid for bid in range(cards + 1) if bid != forbidden]
        left = cards - sum_of(inputs.tricks)
        if len(self.due(step, inputs)) == 1 and left >= 0:
            return [left]
        return list(range(max(left, 0) + 1))
