"""The keys with which bids and tricks are given and corrected on the page, as plain data."""

from scorekeeper.game.entries.bids import bidding_in, deal_to_correct
from scorekeeper.game.names import Person
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.bidding import Bidding
from scorekeeper.game.variants.variant import Answer, Deal, Step
from scorekeeper.notation.bid_lines import write_answer
from scorekeeper.report.public_json import Data


def keys_for_next_answer(game: Game) -> Data | None:
    """Return the step that is asked for and its keys, or None in a game that has no steps.

    `impossible` has the reason against each figure that the next person can't give, and `marked`
    has the figure that each person would be expected to give.
    """
    step = game.asking.step
    if step is None:
        return None
    bidding, deal = bidding_in(game), game.current().deal
    due = bidding.due(step, deal)
    possible = bidding.possible_answers(step, deal)
    impossible = [
        [str(figure), _why_not(step, {due[0]: Answer(figure)}, bidding, deal)]
        for figure in range(bidding.cards_in(deal) + 1)
        if figure not in possible
    ]
    marked = [[each.name, str(bidding.bid_of(each, deal))] for each in due if step is Step.TRICKS]
    return {
        "step": step,
        "keys": _keys(step, due[0], bidding, deal),
        "impossible": impossible,
        "marked": marked,
    }


def _why_not(step: Step, answer: dict[Person, Answer], bidding: Bidding, deal: Deal) -> str:
    after = deal.answering(step, answer)
    return bidding.why_hooked(after) if step is Step.BIDS else bidding.why_impossible(after)


def _keys(step: Step, person: Person, bidding: Bidding, deal: Deal) -> list[list[str]]:
    """Return each answer that there is in this step, as it is typed and as it is shown."""
    keys = [[str(figure), str(figure)] for figure in range(bidding.cards_in(deal) + 1)]
    if step is Step.BIDS:
        keys[0][1] = bidding.write_bid(person, Answer(0)).capitalize()
        keys += [[name, name.capitalize()] for name, bid in bidding.named_bids.items() if bid.blind]
    return keys


def answers_to_correct(game: Game, number: int) -> list[Data]:
    """Return a field for each bid and count of tricks in a round.

    Where a side's tricks were given together, each member also has an empty field. It is `needed`
    if their bid is changed to one of those that it lists.
    """
    bidding, deal = bidding_in(game), deal_to_correct(game, number)
    everybody = bidding.people(deal)
    fields = [
        _field(step, person, deal.answers(step)[person], bidding, deal)
        for step in Step
        for person in bidding.in_order(deal.answers(step), everybody)
    ]
    for person in everybody:
        with_a_nil = deal.answering(Step.BIDS, {person: Answer(0)})
        given_together = person.member is not None and Person(person.seat) in deal.tricks
        if given_together and bidding.asks_each_member(Step.TRICKS, person.seat, with_a_nil):
            nils = list(map(write_answer, bidding.named_bids.values()))
            fields.append(_field(Step.TRICKS, person, None, bidding, deal) | {"needed": nils})
    return fields


def _field(step: Step, person: Person, given: Answer | None, bidding: Bidding, deal: Deal) -> Data:
    value, keys = write_answer(given) if given else "", _keys(step, person, bidding, deal)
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
