"""What a game of bids and tricks says to the table. Each such way of scoring builds on this."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from scorekeeper.game.names import Person, Players, members, people_in
from scorekeeper.game.phrases import listed
from scorekeeper.game.scoring import Turn
from scorekeeper.game.variants.bids import BidRules, BidTurn, answers_of, sum_of
from scorekeeper.game.variants.variant import (
    Answer,
    Asking,
    ByStep,
    RoundInputs,
    Step,
)


@dataclass(frozen=True)
class Bidding(BidRules):
    help: ClassVar[Mapping[str, str]] = {
        "3 2 0 4": "the bids or the tricks, in the order of the names at the prompt",
        "3, bob 3": "one of them; a number alone is the first name's",
        "bob bids 3": 'also "bob took 2", "bids 3 2 0 4", "tricks 3 2 1 4"',
        "fix 2 bob bids 3": 'correct round 2; or "fix 2 bob took 2"',
        "add bob -10": "a bonus or a penalty",
    }

    def write_bid(self, person: Person, bid: Answer) -> str:
        return str(bid.figure)

    def advice(self, seats: Players) -> list[str]:
        people, most = len(people_in(seats)), max(self.card_run or [self.cards or 0])
        if self.usual_cards or most * people <= self.deck:
            return []
        return [
            f"A deck of {self.deck} can't deal {most} cards each to {people} people. "
            f"The most is {self.most_cards(people)}."
        ]

    def asking(self, inputs: RoundInputs, waiting: Players) -> Asking:
        step = self.step_of(inputs) or Step.TRICKS
        due = self.due(step, inputs)
        names = tuple(person.name for person in due)
        forbidden, notes = self.forbidden_bid(inputs), []
        if inputs.bids:
            notes.append(self.describe_bids(inputs))
        if forbidden is not None:
            notes.append(f"{names[0]} can't bid {forbidden}.")
        label = f"{step.title()} from {', '.join(names)}"
        asking = Asking(names, label, step, self.cards_in(inputs), forbidden, tuple(notes))
        if not due:
            return asking
        headline = f"{names[0]} to bid" if step is Step.BIDS else f"Tricks from {names[0]}"
        return asking._replace(seat=due[0].seat, headline=headline)

    def describe_bids(self, inputs: RoundInputs) -> str:
        """Return the bids so far and, once they are all in, how far over or under the table is."""
        bids = ", ".join(
            f"{person.name} {self.write_bid(person, inputs.bids[person])}"
            for person in self.in_order(inputs.bids, self.people(inputs))
        )
        cards, bid = self.cards_in(inputs), sum_of(inputs.bids)
        if self.due(Step.BIDS, inputs):
            return f"Bids: {bids}. That is {bid} of {cards} so far."
        gap = f"{abs(bid - cards)} {'over' if bid > cards else 'under'}"
        return f"Bids: {bids}. That is {bid} of {cards}: {'even' if bid == cards else gap}."

    def examples(self, inputs: RoundInputs, waiting: Players) -> dict[str, str]:
        step = self.step_of(inputs) or Step.TRICKS
        due, possible = self.due(step, inputs), self.possible_answers(step, inputs)
        lines = {str(possible[:2][-1]): f"for {due[0].name}"}
        left = max(self.cards_in(inputs) - sum_of(inputs.answers(step)), 0)
        row = [left // len(due)] * len(due)
        row[0] += left - sum(row)
        if step is Step.BIDS and (left or not self.has_hook):
            row[0] = max(row[0] - 1, 0)
        elif step is Step.BIDS:
            row[0] = 1
        if len(due) > 1:
            names = ", ".join(person.name for person in due)
            lines = {" ".join(map(str, row)): f"for the {step} of {names}"} | lines
        return lines

    def describe_turn(self, turn: Turn) -> str:
        return turn.reason if isinstance(turn, BidTurn) else ""

    def penalty_in(self, turn: Turn) -> int:
        return turn.penalty if isinstance(turn, BidTurn) else 0

    def standing_of(self, seat: str, inputs: RoundInputs) -> str:
        bids, _, tricks = self.in_short(seat, inputs.by_step).partition("/")
        return bids and f"bid {bids}" + ("" if tricks == "?" else f", took {tricks}")

    def in_short(self, seat: str, by_step: ByStep) -> str:
        """Return a seat's bids and tricks for a cell of the sheet, such as "3/4" or "4+nil/5+0"."""

        def by_member(step: Step) -> list[tuple[Person, Answer]]:
            answers = answers_of(seat, by_step.get(step, {}))
            return sorted(answers.items(), key=lambda each: each[0].member or 0)

        bid = "+".join(self.write_bid(*each) for each in by_member(Step.BIDS))
        took = "+".join(str(answer.figure) for _, answer in by_member(Step.TRICKS))
        return bid and f"{bid}/{took or '?'}"


def bid_and_took(seat: str, bid: object, took: int) -> str:
    return f"{listed(members(seat))} bid {bid} and took {took}"
