"""Entries for bids and tricks, and their correction."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from scorekeeper.game.entries.turns import require_waiting
from scorekeeper.game.names import Person, people_in, with_verb
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.table.log import RoundEntry
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State
from scorekeeper.game.variants.bidding import Bidding
from scorekeeper.game.variants.bids import answers_of, sum_of
from scorekeeper.game.variants.variant import Answer, Answers, ByStep, RoundInputs, Step

VERBS = {Step.BIDS: "bids", Step.TRICKS: "took"}  # as in "Ann bids 3"


def bidding_in(game: State) -> Bidding:
    """Return the game's way of bidding, or refuse because it has none."""
    if not isinstance(game.variant, Bidding):
        raise NotAllowed(f"This game of {game.rules.playing} has no bids or tricks.")
    return game.variant


@dataclass(frozen=True)
class Answered(RoundEntry):
    """The bids or the tricks of some who had yet to give them."""

    step: ClassVar[Step]
    writes_figures = True
    answers: Answers

    @staticmethod
    def of(step: Step, number: int, answers: Answers) -> "Answered":
        return BidsMade(number, answers) if step is Step.BIDS else TricksCounted(number, answers)

    def checked(self, game: State) -> Self:
        """Return this entry in the order of asking, or refuse it if it is not what is due."""
        bidding, inputs = bidding_in(game), game.current().inputs
        require_step(self.step, game)
        given, due = inputs.answers(self.step), bidding.due(self.step, inputs)
        for person in self.answers:
            require_waiting(game, person.seat)
            if person not in due:
                _require_not_given(person, self.step, given, inputs)
            if len(people_in([person.name])) > 1:
                _require_answered_as_one(person, self.step, bidding, inputs)
        order = bidding.in_order(self.answers, bidding.people(inputs))
        return replace(self, answers={person: self.answers[person] for person in order})

    def write(self, sheet: Sheet) -> None:
        sheet.rows[self.round].answer(self.step, self.answers)

    def meaning(self, game: State) -> object:
        return self, game.sheet.row(self.round).misdeals

    def is_a_round_of_figures(self, game: State) -> bool:
        return len(self.answers) > 1 and not game.current().inputs.answers(self.step)


class BidsMade(Answered):
    kind = "bids"
    step = Step.BIDS


class TricksCounted(Answered):
    kind = "tricks"
    step = Step.TRICKS


@dataclass(frozen=True)
class AnswersFixed(RoundEntry):
    """A correction to some of a round's bids, its tricks or both."""

    kind = "fix answers"
    writes_figures = True
    looks_back = True
    corrects = True
    bids: Answers
    tricks: Answers

    @property
    def by_step(self) -> ByStep:
        return {Step.BIDS: self.bids, Step.TRICKS: self.tricks}

    def checked(self, game: State) -> Self:
        """Return this correction, or refuse one that would leave somebody's tricks unknown."""
        bidding, inputs = bidding_in(game), inputs_to_correct(game, self.round)
        for step, answers in self.by_step.items():
            for person in answers:
                if not answers_of(person.seat, inputs.answers(step)):
                    raise NotAllowed(
                        f"Round {self.round} has no {step} for {person.name} to correct."
                    )
        with_bids = inputs.answering(Step.BIDS, self.bids)
        tricks = _with_partner_s_share(self.tricks, bidding, with_bids)
        fixed = with_bids.answering(Step.TRICKS, tricks)
        for step in self.by_step:
            was_due = {person.seat for person in bidding.due(step, inputs)}
            if unknown := [each for each in bidding.due(step, fixed) if each.seat not in was_due]:
                raise _explain_unknown(unknown, step, bidding, fixed)
        return replace(self, tricks=tricks)

    def write(self, sheet: Sheet) -> None:
        row = sheet.rows[self.round]
        for step, answers in self.by_step.items():
            written = row.answers(step)
            row.corrected |= {each.seat for each in answers if written.get(each) != answers[each]}
            row.answer(step, answers)

    def meaning(self, game: State) -> object:
        row = game.sheet.row(self.round)
        given = self.by_step.items()
        return self, [row.answers(step).get(each) for step, answers in given for each in answers]


def require_step(step: Step, game: State) -> None:
    """Refuse tricks before everybody has bid, and bids after that."""
    current, asking = game.current(), game.asking
    if step is Step.TRICKS and asking.step is Step.BIDS:
        raise NotAllowed(f"The bids come first. Still to bid: {listed(asking.names)}.")
    if step is Step.BIDS and asking.step is Step.TRICKS:
        raise NotAllowed(
            f"Everybody has bid in round {current.number}, and its tricks come next.",
            remedy=f'To correct a bid, put "fix {current.number}" in front.',
        )


def inputs_to_correct(game: State, number: int) -> RoundInputs:
    """Return a round as it was given, whether or not it counts, or refuse one with no bids."""
    row = game.sheet.row(number)
    if not row.by_step:
        raise NotAllowed(f"Round {number} has no bids to fix. The sheet shows those that do.")
    if number <= len(game.rounds):
        return game.rounds[number - 1].inputs
    chairs, seats = tuple(game.names), tuple(row.begun_by)
    return RoundInputs(number, people_in(chairs)[-1], chairs, seats, {}, row.by_step)


def _require_not_given(person: Person, step: Step, given: Answers, inputs: RoundInputs) -> None:
    if answers_of(person.seat, given):
        already = "bid" if step is Step.BIDS else "given their tricks"
        raise NotAllowed(
            f"{with_verb(person.name, 'has')} already {already} in round {inputs.number}.",
            remedy=f'To correct it, type "fix {inputs.number} NAME {VERBS[step]} NUMBER".',
        )


def _require_answered_as_one(
    side: Person, step: Step, bidding: Bidding, inputs: RoundInputs
) -> None:
    if bidding.asks_each_member(step, side.seat, inputs):
        why = "each bid for themselves" if step is Step.BIDS else "have a nil"
        raise NotAllowed(f"{side.seat} {why}. Give each one's {step}.")


def _with_partner_s_share(tricks: Answers, bidding: Bidding, inputs: RoundInputs) -> Answers:
    """Return corrected tricks. If a nil's are taken out of a pair's, the partner has the rest."""
    shared = dict(tricks)
    for person, answer in tricks.items():
        together = inputs.tricks.get(Person(person.seat))
        partners = [each for each in people_in([person.seat]) if each not in tricks]
        if together and len(partners) == 1 and bidding.tricks_if_made(person, inputs) == 0:
            rest = together.figure - sum_of(answers_of(person.seat, tricks))
            if rest < 0:
                raise NotAllowed(
                    f"{person.seat} took {together.figure} between them, and not {answer.figure}. "
                    "Give each one's tricks."
                )
            shared[partners[0]] = Answer(rest)
    return shared


def _explain_unknown(
    unknown: list[Person], step: Step, bidding: Bidding, inputs: RoundInputs
) -> NotUnderstood:
    """Return the refusal of a correction after which these people would have no answer."""
    seat, fix = unknown[0].seat, f"fix {inputs.number}"
    nils = [each.name for each in unknown if bidding.tricks_if_made(each, inputs) == 0]
    if nils and step is Step.TRICKS:
        return NotUnderstood(
            f"A nil needs {nils[0]}'s own tricks.",
            remedy=f'Type it like "{fix} {nils[0]} nil, took NUMBER".',
        )
    return NotUnderstood(
        f"The {step} of {seat} were given together. Correct the side's, or each one's.",
        remedy=f'Type it like "{fix} {seat} {VERBS[step]} NUMBER".',
    )
