"""What all games of bids and tricks share: the cards dealt, who is asked, and what is possible.

Everybody bids, and then the tricks are counted, both from the dealer's left. An *answer* is given
by a whole seat or, in a team, by each member. A variant built on this says what a seat scores.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from scorekeeper.game.names import TEAM_SIGN, Person, Players, members, people_in
from scorekeeper.game.phrases import counted, listed
from scorekeeper.game.rule_kinds import Run, Switch, Values, declare, declared_by, numbers_in_run
from scorekeeper.game.scoring import Turn
from scorekeeper.game.variants.bonuses import WithBonuses
from scorekeeper.game.variants.variant import (
    CARDS_EACH,
    MOST_CARDS,
    Answer,
    Answers,
    Asking,
    BySeat,
    ByStep,
    Deal,
    Language,
    Pad,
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
class Bidding(WithBonuses):
    language = Language.BIDS
    pad = Pad.CHOICES
    works_out_points = True
    help: ClassVar[Mapping[str, str]] = {
        "3 2 0 4": "the bids or the tricks, in the order of the names at the prompt",
        "3, bob 3": "one of them; a number alone is the first name's",
        "bob bids 3": 'also "bob took 2", "bids 3 2 0 4", "tricks 3 2 1 4"',
        "fix 2 bob bids 3": 'correct round 2; or "fix 2 bob took 2"',
        "add bob -10": "a bonus or a penalty",
    }

    cards: int | None = declare(CARDS_EACH)
    card_run: tuple[int, ...] | None = declare(
        Run(
            label="The deal",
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

    def score_seat(self, seat: str, deal: Deal, carried: int) -> BidTurn:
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

    def asks_each_member(self, step: Step, seat: str, deal: Deal) -> bool:
        """Return whether a team's members must each answer, and not the team as one."""
        return False

    def can_answer_alone(self, step: Step) -> bool:
        """Return whether one of a team, when named, answers for themselves and not for the team."""
        return step is Step.TRICKS

    def tricks_if_made(self, person: Person, deal: Deal) -> int | None:
        """Return the tricks of somebody who made their bid, or None if that does not tell."""
        return None

    @property
    def named_bids(self) -> Mapping[str, Answer]:
        """The bids that have a name, such as nil."""
        return {"nil": Answer(0)}

    @property
    def has_hook(self) -> bool:
        return False

    def write_bid(self, person: Person, bid: Answer) -> str:
        return str(bid.figure)

    # The cards

    @classmethod
    def usual_for(cls, asked: Values, people: int) -> dict[str, Any]:
        if asked.get("cards") or asked.get("card_run"):
            return {}
        variant = cls(**{name: asked[name] for name in declared_by(cls) if name in asked})
        return {"usual_cards": True, "card_run": variant.usual_run(people)}

    def cards_in(self, deal: Deal) -> int:
        """Return how many cards each is dealt. Rounds beyond the run repeat its last."""
        most = self.most_cards(len(people_in(deal.dealt_in)))
        cards = self.cards or most
        if self.card_run:
            cards = numbers_in_run(self.card_run)[: deal.number][-1]
        return min(cards, most) if self.usual_cards else cards

    def advice(self, seats: Players) -> list[str]:
        people, most = len(people_in(seats)), max(self.card_run or [self.cards or 0])
        if self.usual_cards or most * people <= self.deck:
            return []
        return [
            f"A deck of {self.deck} can't deal {most} cards each to {people} people. "
            f"The most is {self.most_cards(people)}."
        ]

    # Who is asked

    def people(self, deal: Deal) -> list[Person]:
        """Return everybody who holds cards, from the dealer's left."""
        circle = people_in(deal.chairs)
        names = [(each.seat, each.member or 0) for each in circle]
        left = names.index((deal.dealer.seat, deal.dealer.member or 0)) + 1
        return [each for each in circle[left:] + circle[:left] if each.seat in deal.dealt_in]

    def in_order(self, asked: Iterable[Person], people: list[Person]) -> list[Person]:
        """Return those `asked` in the order of `people`. A side has its first member's place."""
        wanted = set(asked)
        places = (each for person in people for each in (Person(person.seat), person))
        return [each for each in dict.fromkeys(places) if each in wanted]

    def due(self, step: Step, deal: Deal) -> list[Person]:
        """Return who has yet to give their bid or their tricks, in the order of asking."""
        answers, due = deal.answers(step), []
        for seat in deal.dealt_in:
            if TEAM_SIGN not in seat:
                due += [] if Person(seat) in answers else [Person(seat)]
                continue
            given, team = answers_of(seat, answers), people_in([seat])
            one_by_one = self.asks_each_member(step, seat, deal)
            if Person(seat) in given and not (one_by_one and step is Step.TRICKS):
                continue
            if given or one_by_one:
                due += [person for person in team if person not in given]
            else:
                due.append(Person(seat))
        return self.in_order(due, self.people(deal)) if due else []

    def bid_of(self, person: Person, deal: Deal) -> int:
        """Return somebody's own bid or, if they made none, their side's."""
        own = deal.bids.get(person)
        return own.figure if own else total_of(person.seat, deal.bids)

    def step_of(self, deal: Deal) -> Step | None:
        """Return the step that a round is at, or None if it is complete."""
        return next((step for step in Step if self.due(step, deal)), None)

    def score(self, deal: Deal, carried: BySeat) -> Scores:
        if not deal.tricks or self.step_of(deal):
            return Scores({}, {}, carried)
        turns = {seat: self.score_seat(seat, deal, carried.get(seat, 0)) for seat in deal.dealt_in}
        points = {seat: turn.figure for seat, turn in turns.items()}
        return Scores(turns, points, {**carried, **{s: each.carried for s, each in turns.items()}})

    # What is possible

    def forbidden_bid(self, deal: Deal) -> int | None:
        """Return what the dealer may not bid, once everybody else has bid."""
        due, left = self.due(Step.BIDS, deal), self.cards_in(deal) - sum_of(deal.bids)
        is_the_dealer = len(due) == 1 and due[0].seat == self.people(deal)[-1].seat
        return left if self.has_hook and is_the_dealer and left >= 0 else None

    def why_hooked(self, deal: Deal) -> str:
        """Return why a round's bids, which are all in, break the hook, or else ""."""
        cards = self.cards_in(deal)
        if not self.has_hook or self.due(Step.BIDS, deal) or sum_of(deal.bids) != cards:
            return ""
        dealer = self.people(deal)[-1].seat
        return (
            f"{dealer} can't bid {total_of(dealer, deal.bids)} as dealer: "
            f"that makes the bids add up to {cards}."
        )

    def why_too_many(self, answers: Answers, deal: Deal) -> str:
        """Return why one of these answers is above the cards dealt, or else ""."""
        cards = self.cards_in(deal)
        over = [
            f"{each.figure} for {who.name}" for who, each in answers.items() if each.figure > cards
        ]
        return f"That is {listed(over)}, with only {counted(cards, 'card')} dealt." if over else ""

    def why_impossible(self, deal: Deal) -> str:
        cards, taken = self.cards_in(deal), sum_of(deal.tricks)
        if taken == cards or (taken < cards and self.step_of(deal)):
            return ""
        were = "was" if cards == 1 else "were"
        return f"That makes {counted(taken, 'trick')}, and there {were} {cards}."

    def possible_answers(self, step: Step, deal: Deal) -> list[int]:
        """Return the figures that the next person can give."""
        cards = self.cards_in(deal)
        if step is Step.BIDS:
            return [bid for bid in range(cards + 1) if bid != self.forbidden_bid(deal)]
        left = cards - sum_of(deal.tricks)
        if len(self.due(step, deal)) == 1 and left >= 0:
            return [left]
        return list(range(max(left, 0) + 1))

    # What to say

    def asking(self, deal: Deal, waiting: Players) -> Asking:
        step = self.step_of(deal) or Step.TRICKS
        due = self.due(step, deal)
        names = tuple(person.name for person in due)
        forbidden, notes = self.forbidden_bid(deal), []
        if deal.bids:
            notes.append(self.describe_bids(deal))
        if forbidden is not None:
            notes.append(f"{names[0]} can't bid {forbidden}.")
        label = f"{step.title()} from {', '.join(names)}"
        asking = Asking(names, label, step, self.cards_in(deal), forbidden, tuple(notes))
        if not due:
            return asking
        headline = f"{names[0]} to bid" if step is Step.BIDS else f"Tricks from {names[0]}"
        return asking._replace(seat=due[0].seat, headline=headline)

    def describe_bids(self, deal: Deal) -> str:
        """Return the bids so far and, once they are all in, how far over or under the table is."""
        bids = ", ".join(
            f"{person.name} {self.write_bid(person, deal.bids[person])}"
            for person in self.in_order(deal.bids, self.people(deal))
        )
        cards, bid = self.cards_in(deal), sum_of(deal.bids)
        if self.due(Step.BIDS, deal):
            return f"Bids: {bids}. That is {bid} of {cards} so far."
        gap = f"{abs(bid - cards)} {'over' if bid > cards else 'under'}"
        return f"Bids: {bids}. That is {bid} of {cards}: {'even' if bid == cards else gap}."

    def examples(self, deal: Deal, waiting: Players) -> dict[str, str]:
        step = self.step_of(deal) or Step.TRICKS
        due, possible = self.due(step, deal), self.possible_answers(step, deal)
        lines = {str(possible[:2][-1]): f"for {due[0].name}"}
        left = max(self.cards_in(deal) - sum_of(deal.answers(step)), 0)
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

    def standing_of(self, seat: str, deal: Deal) -> str:
        bids, _, tricks = self.in_short(seat, deal.by_step).partition("/")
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
