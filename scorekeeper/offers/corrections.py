"""Guesses at a correction that quotes the sheet: "13, not 31", or "that was Bob's, not Ann's"."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.game.entries.calls import Called
from scorekeeper.game.names import Person
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.variant import Pad
from scorekeeper.offers.sayings import Counts
from scorekeeper.offers.tokens import CallMade, Guess, Heard, RoundNamed, Token, indexes_in
from scorekeeper.offers.vocabulary import Sign
from scorekeeper.offers.writing import write_correction, write_sums

_IN_ANY_CORRECTION = (Person, RoundNamed, Sign.AMEND, Sign.NOT, Sign.GOT, Sign.SCORED)


class Spot(NamedTuple):
    """A number on the sheet: one player's points in one round, or what was added for them there."""

    round: int
    player: str
    points: int
    is_added: bool = False


def guess_corrections(heard: Heard, game: Game) -> Iterator[Guess]:
    """Yield the corrections that a line may ask for by naming what is wrong and what is right."""
    if len(set(heard.all_of(RoundNamed))) > 1:
        return
    if len(heard.seats) < 2:
        yield from _change_a_number(heard, game)
        yield from _change_the_bonus(heard, game)
    elif len(heard.seats) == 2:
        yield from _swap_points(heard, game)
        yield from _move_points(heard, game)


def _spots(heard: Heard, game: Game) -> list[Spot]:
    """Return every number on the score sheet with its round and player: just one
    round's, if the typed line names a round.
    """
    named = [each.number for each in heard.all_of(RoundNamed)]
    spots = []
    for number in named or sorted(game.sheet.rows):
        spots += [Spot(number, *each) for each in game.points_in_round(number).items()]
        spots += [Spot(number, *each, True) for each in game.added_in_round(number).items()]
    return spots


def _signs_between(first: Token | None, second: Token, heard: Heard) -> list[object]:
    """Return the meanings of the tokens between two others, or from the line's start to
    `second`.
    """
    start = heard.tokens.index(first) + 1 if first else 0
    return [token.meaning for token in heard.tokens[start : heard.tokens.index(second)]]


def wrong_and_right(first: Token, second: Token, heard: Heard) -> tuple[Token, Token] | None:
    """Return two numbers or names as the wrong one and the right one, if the line says which."""
    between = _signs_between(first, second, heard)
    if Sign.NOT in between:  # "13, not 31"
        return second, first
    before = _signs_between(None, first, heard)
    is_changed_to = Sign.AMEND in before and heard.word_before(second) == "to"
    if Sign.NOT in before or Sign.AMEND in between or is_changed_to:
        return first, second  # "not 31 but 13", "31 should be 13", "change 31 to 13"
    return None


def _change_a_number(heard: Heard, game: Game) -> Iterator[Guess]:
    """Yield the correction for a line such as "Bob's 31 should be 36", if the score
    sheet has just one such 31.
    """
    values = {token: token.meaning for token in heard.tokens if type(token.meaning) is int}
    if game.variant.has_claims:  # "a miss, not a hit"
        outcomes: dict[object, int] = {Sign.YES: 1, Sign.MISS: 0}
        values = {
            token: values.get(token, outcomes.get(token.meaning, 0))
            for token in heard.tokens
            if token in values or token.meaning in outcomes
        }
    tokens = list(values)
    pair = wrong_and_right(tokens[0], tokens[1], heard) if len(tokens) == 2 else None
    if pair is None:
        return
    old, new = values[pair[0]], values[pair[1]]
    explains = heard.indexes_of(
        *_IN_ANY_CORRECTION, Sign.BUT, Sign.BONUS, Sign.AGAINST
    ) | indexes_in(pair)
    explains |= heard.indexes_of_words("from", "not")
    spots = [
        spot
        for spot in _spots(heard, game)
        if spot.points == old
        and heard.seats in ([], [spot.player])
        and (spot.is_added or not heard.has(Sign.BONUS))
    ]
    caller = _last_caller(old, heard, game)
    if caller and heard.seats in ([], [caller]):
        yield Guess(f"undo; {write_sums({caller: [new]}, game)}", explains)
    elif len(spots) == 1 and spots[0].is_added:
        yield Guess(f"fix {spots[0].round} add {spots[0].player} {new}", explains)
    elif len(spots) == 1:
        yield Guess(write_correction(spots[0].round, {spots[0].player: new}, game), explains)


def _change_the_bonus(heard: Heard, game: Game) -> Iterator[Guess]:
    """Yield the correction for "the bonus should be 25" or "remove Ann's bonus", if
    there is just one.
    """
    spots = [
        spot for spot in _spots(heard, game) if spot.is_added and heard.seats in ([], [spot.player])
    ]
    if not heard.has(Sign.BONUS) or len(spots) != 1:
        return
    [(number, player, points, _)], numbers = spots, heard.all_of(int)
    explains = heard.indexes_of(
        Person, RoundNamed, int, Sign.BONUS, Sign.AMEND, Sign.GOT, Sign.SCORED
    )
    is_restated = heard.has(Sign.AMEND) or "was" in heard.words
    if heard.has(Sign.TAKE_OFF) and numbers in ([], [abs(points)]):
        yield Guess(f"fix {number} add {player} 0", explains | heard.indexes_of(Sign.TAKE_OFF))
    elif {"the", "'s"} & {*heard.words} and is_restated and len(numbers) == 1:
        new = numbers[0] if points > 0 else -abs(numbers[0])  # A penalty stays one.
        yield Guess(f"fix {number} add {player} {new}", explains)


def _last_caller(points: int | None, heard: Heard, game: Game) -> str | None:
    """Return the player who scored in the last entry, in a game that is scored as you go.

    It is None unless that entry was for `points` (any, if None) and the typed line names no round.
    """
    last = game.in_force[-1] if game.in_force else None
    if not isinstance(last, Called) or len(last.points) > 1 or heard.all_of(RoundNamed):
        return None
    [(player, pegged)] = last.points.items()
    return player if points in (None, pegged) and not heard.has(Sign.BONUS) else None


def _swap_points(heard: Heard, game: Game) -> Iterator[Guess]:
    """Yield the correction for "swap Bob and Cy in round 1", or in the last round if
    none is named.
    """
    rounds = heard.all_of(RoundNamed)
    number = rounds[0].number if rounds else game.last_round
    points = game.points_in_round(number)
    is_about_points = rounds or heard.has(Sign.SCORED)  # and not about seats
    if heard.has(Sign.SWAP) and is_about_points and points.keys() >= set(heard.seats):
        one, other = heard.seats
        line = write_correction(number, {one: points[other], other: points[one]}, game)
        yield Guess(
            line, heard.indexes_of(Person, RoundNamed, Sign.SWAP, Sign.AMEND, Sign.SCORED, Sign.GOT)
        )


def _giver_and_taker(heard: Heard) -> tuple[str, str] | None:
    """Return who was given points by mistake and who should have had them, according to a typed
    line such as "that was Bob's, not Ann's".

    Return None for any other line.
    """
    people = {
        token: token.meaning.seat for token in heard.tokens if isinstance(token.meaning, Person)
    }
    if len(people) != 2:
        return None
    first, second = people
    owns = [heard.word_after(token) == "'s" for token in people]
    if heard.word_before(second) == "from" or (heard.words[0] == "give" and owns == [False, True]):
        return people[second], people[first]  # "to Bob from Ann", "give Bob Ann's point"
    is_from = owns[0] or heard.word_before(first) == "from"
    if heard.word_before(second) == "to" and is_from and not heard.has(Sign.NOT):
        return people[first], people[second]
    # "It's Bob, not Ann" may be about whose turn it is.
    is_past = {"was", "wasnt"} & {*heard.words} or heard.indexes_of(
        int, RoundNamed, Sign.SCORED, Sign.YES
    )
    pair = wrong_and_right(first, second, heard) if is_past else None
    # In "Ann didn't, Bob did" each name has its own outcome.
    has_own_outcome = heard.has(Sign.NOT) and heard.word_after(second) not in (
        "",
        ",",
        "'s",
        "in",
        "who",
    )
    if pair is None or has_own_outcome or (not heard.has(Sign.NOT) and not all(owns)):
        return None
    return people[pair[0]], people[pair[1]]


def _move_points(heard: Heard, game: Game) -> Iterator[Guess]:
    """Yield the correction to suggest for a typed line such as "that 2 was Bob's, not
    Ann's", which moves points from one player to another.
    """
    calls = [call.points for call in heard.all_of(CallMade) if call.counts is Counts.PART]
    amounts, pair = heard.all_of(int) + calls, _giver_and_taker(heard)
    if pair is None or len(amounts) > 1 or len(calls) < len(heard.all_of(CallMade)):
        return
    (giver, taker), amount = pair, amounts[0] if amounts else None
    # Where everyone has a figure, "Bob's 13, not Ann's" could be a swap as well as a move.
    if game.variant.pad is Pad.ROUND and heard.has(Sign.NOT) and not calls:
        return
    explains = heard.indexes_of(
        *_IN_ANY_CORRECTION, int, CallMade, Sign.MOVE, Sign.YES, Sign.BUT, Sign.TAKE_OFF
    ) | heard.indexes_of_words("not")
    if _last_caller(amount, heard, game) == giver and isinstance(last := game.in_force[-1], Called):
        yield Guess(f"undo; {write_sums({taker: [last.points[giver]]}, game)}", explains)
        return
    spots = [
        spot
        for spot in _spots(heard, game)
        if spot.player == giver and spot.points and not spot.is_added
    ]
    if not heard.all_of(RoundNamed):
        holding = [spot for spot in spots if spot.points == amount]
        spots = holding or [spot for spot in spots if spot.round == game.last_round]
    if len(spots) == 1 and (moved := amount or spots[0].points) <= spots[0].points:
        number, had = spots[0].round, spots[0].points
        points = {giver: had - moved, taker: game.points_in_round(number).get(taker, 0) + moved}
        yield Guess(write_correction(number, points, game), explains)
