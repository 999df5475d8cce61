"""The keys with which bids and tricks are given and corrected on the page, as plain data."""

from scorekeeper.game.entries.bids import bidding_in, inputs_to_correct
from scorekeeper.game.names import Person
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.bidding import Bidding
from scorekeeper.game.variants.variant import Answer, RoundInputs, Step
from scorekeeper.notation.bid_lines import write_answer
from scorekeeper.report.board_types import AnswerKeys, AnswersSoFar
from scorekeeper.report.public_json import Data


def keys_for_next_answer(game: Game) -> AnswerKeys | None:
    """Return the step that is asked for and its keys, or None in a game that has no steps.

    `impossible` has the figures that the next person can't give, and `round` has each who is asked
    in this step, in order, with what they have given.
    """
    step = game.asking.step
    if step is None:
        return None
    bidding, inputs = bidding_in(game), game.current().inputs
    due, possible = bidding.due(step, inputs), bidding.possible_answers(step, inputs)
    asked = bidding.in_order([*inputs.answers(step), *due], bidding.people(inputs))
    return {
        "step": step,
        "keys": _keys(step, due[0], bidding, inputs),
        "impossible": [
            str(each) for each in range(bidding.cards_in(inputs) + 1) if each not in possible
        ],
        "round": [_so_far(person, step, bidding, inputs) for person in asked],
    }


def _so_far(person: Person, step: Step, bidding: Bidding, inputs: RoundInputs) -> AnswersSoFar:
    """Return what somebody has bid and taken in this round, and the tricks that they hope for."""
    bid, took = inputs.bids.get(person), inputs.tricks.get(person)
    written = bidding.write_bid(person, bid) if bid else ""
    hoped_for = str(bidding.bid_of(person, inputs)) if step is Step.TRICKS else ""
    return {
        "seat": person.seat,
        "name": person.name,
        "bid": written or hoped_for,
        "took": str(took.figure) if took else "",
        "marked": hoped_for,
    }


def _keys(step: Step, person: Person, bidding: Bidding, inputs: RoundInputs) -> list[list[str]]:
    """Return each answer that there is in this step, as it is typed and as it is shown."""
    keys = [[str(figure), str(figure)] for figure in range(bidding.cards_in(inputs) + 1)]
    if step is Step.BIDS:
        keys[0][1] = bidding.write_bid(person, Answer(0)).capitalize()
        keys += [[name, name.capitalize()] for name, bid in bidding.named_bids.items() if bid.blind]
    return keys


def answers_to_correct(game: Game, number: int) -> list[Data]:
    """Return a field for each bid and count of tricks in a round.

    Where a side's tricks were given together, each member also has an empty field. It is `needed`
    if their bid is changed to one of those that it lists.
    """
    bidding, inputs = bidding_in(game), inputs_to_correct(game, number)
    everybody = bidding.people(inputs)
    fields = [
        _field(step, person, inputs.answers(step)[person], bidding, inputs)
        for step in Step
        for person in bidding.in_order(inputs.answers(step), everybody)
    ]
    for person in everybody:
        with_a_nil = inputs.answering(Step.BIDS, {person: Answer(0)})
        given_together = person.member is not None and Person(person.seat) in inputs.tricks
        if given_together and bidding.asks_each_member(Step.TRICKS, person.seat, with_a_nil):
            nils = list(map(write_answer, bidding.named_bids.values()))
            fields.append(_field(Step.TRICKS, person, None, bidding, inputs) | {"needed": nils})
    return fields


def _field(
    step: Step, person: Person, given: Answer | None, bidding: Bidding, inputs: RoundInputs
) -> Data:
    value, keys = write_answer(given) if given else "", _keys(step, person, bidding, inputs)
    if value not in (typed for typed, _ in keys):  # It is empty, or was recorded "anyway".
        keys.insert(0, [value, value])
    return {
        "seat": person.seat,
        "name": person.name,
        "step": step,
        "label": f"{person.name} {'bid' if step is Step.BIDS else 'took'}",
        "value": value,
        "keys": keys,
    }
