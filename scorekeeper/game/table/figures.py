"""The figures on a sheet, whatever the words or the entries that put them there."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.game.names import Person, people_in
from scorekeeper.game.table.sheet import Row
from scorekeeper.game.table.state import State
from scorekeeper.game.variants.red_dog.turns import cards_in
from scorekeeper.game.variants.variant import Step


class Figure(NamedTuple):
    """One thing that a pencil would write in a round."""

    round: int
    who: Person
    kind: str  # such as "points" or "bids"
    value: object
    target: object = None  # in Red Dog, if it was entered

    def is_the_same_as(self, other: "Figure") -> bool:
        """Return whether the two say the same, though one may lack its target."""
        targets = {self.target, other.target} - {None}
        return self._replace(target=None) == other._replace(target=None) and len(targets) < 2


def figures_from(first_round: int, game: State) -> set[Figure]:
    """Return the figures in the rounds from this one on."""
    rows = [(number, row) for number, row in game.sheet.rows.items() if number >= first_round]
    return {
        figure
        for number, row in rows
        for figure in (*_turns(number, row, game), *_calls(number, row), *_answers(number, row))
    }


def figures_added(first_round: int, before: State, after: State) -> set[Figure]:
    """Return the figures that are new `after` an entry. A side's tricks stand for its members'."""
    added = figures_from(first_round, after) - figures_from(first_round, before)
    sides = {
        each.who.seat for each in added if each.kind == Step.TRICKS and each.who.member is None
    }
    return {each for each in added if each.who.member is None or each.who.seat not in sides}


def _turns(number: int, row: Row, game: State) -> Iterator[Figure]:
    for seat, turn in row.entered.items():
        if game.variant.has_claims:
            yield Figure(number, Person(seat), "match", bool(turn.figure), *cards_in(turn)[:1])
        elif seat not in row.calls.pegged:
            yield Figure(number, Person(seat), "points", turn.figure)


def _calls(number: int, row: Row) -> Iterator[Figure]:
    """Yield each call with its count, since somebody may score 2 and then 2 again."""
    times = Counter[object]()
    for call in row.calls:
        times[call] += 1
        kind = "added" if call.added else "called"
        yield Figure(number, Person(call.player), kind, (call.points, times[call]))


def _answers(number: int, row: Row) -> Iterator[Figure]:
    """Yield each answer, and a side's tricks once each of its members has given theirs."""
    for step, answers in row.by_step.items():
        yield from (Figure(number, who, step, answer.figure) for who, answer in answers.items())
    tricks = row.answers(Step.TRICKS)
    for seat in {person.seat for person in tricks}:
        if all(person in tricks for person in people_in([seat])):
            together = sum(tricks[person].figure for person in people_in([seat]))
            yield Figure(number, Person(seat), Step.TRICKS, together)
