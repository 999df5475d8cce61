"""Guesses at who got how many points, in any game but Red Dog."""

import re
from collections.abc import Iterator
from itertools import pairwise

from scorekeeper.game.entries.calls import Called
from scorekeeper.game.names import Person
from scorekeeper.game.table.replay import Game
from scorekeeper.offers.clauses import GROUPS, Clause, Statement, read_statement
from scorekeeper.offers.sayings import Counts
from scorekeeper.offers.second_readings import mends_the_sum, shoot_the_moon
from scorekeeper.offers.tokens import CallMade, Guess, Heard, Token, indexes_in
from scorekeeper.offers.vocabulary import Sign
from scorekeeper.offers.writing import write_sums

Parts = dict[str, list[int]]  # for each player, the numbers that add up to their points

_IN_HAND = re.compile(r"\bin (?:his |her )?hand\b(?! \d)")  # "in hand 2" names a round.
_BESIDE_A_NUMBER = (
    *(Sign.SCORED, Sign.GOT, Sign.NOTHING, Sign.LOST, Sign.MINUS, Sign.IN_ALL),
    *(int, CallMade),
)


def guess_scores(heard: Heard, game: Game) -> Iterator[Guess]:
    """Yield the points and corrections that a line may give, likeliest first."""
    explains = heard.indexes_of(*_BESIDE_A_NUMBER)
    if game.variant.has_one_scorer:
        heard, loser = _without_the_loser(heard)
        explains |= indexes_in(loser)
    said = read_statement(heard, game)
    if said is None or _quotes_the_sheet(heard):
        return
    # What a player is left with counts against them, or else goes to whoever went gin.
    if game.rules.lowest_wins or any(
        call.counts is Counts.ON_TOP for call in heard.all_of(CallMade)
    ):
        explains |= {
            at
            for at in heard.indexes_of(Sign.LEFT_WITH)
            if heard.words[at] != "left" or game.variant.has_one_scorer
        }
    elif _IN_HAND.search(" ".join(heard.words)) and not game.variant.adds_calls:
        return  # It may be a loss. Only where points are called is it what the hand scored.
    for parts in _possible_parts(said, heard, game):
        for line in _lines_for_points(parts, said, heard, game):
            arithmetic = _arithmetic_in_use(heard, game, corrects=line.startswith("fix "))
            yield Guess(line, explains | said.explains | arithmetic)


def _arithmetic_in_use(heard: Heard, game: Game, *, corrects: bool) -> set[int]:
    """Return the indexes of the words of arithmetic that the points of a line take into account.

    "Add 10 to Bob in round 2" does not make it 10, and nor does "Bob had 10 more".
    """
    used = set() if corrects else heard.indexes_of_words("add", "plus")
    if heard.all_of(CallMade):  # "the queen plus 2"
        used |= heard.indexes_of_words("plus")
    if game.variant.adds_calls and not corrects:
        used |= heard.indexes_of_words("more", "another")
    for before, token in pairwise(heard.tokens):
        is_a_margin = heard.text_of(before) == "by" and heard.word_after(before).isdecimal()
        if is_a_margin and game.variant.has_one_scorer:  # "Jo won by 30"
            used |= {*before.indexes}
        if heard.text_of(token) == "makes" and isinstance(before.meaning, Person):
            used |= {*token.indexes}
        is_a_sign = token.meaning is Sign.MINUS and heard.word_after(token).isdecimal()
        if is_a_sign and (not corrects or heard.text_of(before) in ("was", "got", "had", "be")):
            used |= {*token.indexes}
    return used


def _without_the_loser(heard: Heard) -> tuple[Heard, list[Token]]:
    """Split "beat Tom" out of a line such as "Jo beat Tom by 30". Return the rest of the line, and
    the tokens that were taken out.

    In "Jo undercut Tom by 3" only the name is taken out.
    """
    telling = [token for token in heard.tokens if token.meaning is not Sign.FILLER]
    match [token.meaning for token in telling[:3]]:
        case [Person(), Sign.BEAT, Person()]:
            loser = telling[1:3]
        case [Person(), CallMade(counts=Counts.ON_TOP), Person()] if len(telling) == 4:
            loser = telling[2:3]
        case _:
            loser = []
    return heard._replace(tokens=[token for token in heard.tokens if token not in loser]), loser


def _quotes_the_sheet(heard: Heard) -> bool:
    """Return whether a number is spoken of as already there, as in "that 12" or "Ann's 12"."""
    numbers = (token for token in heard.tokens if type(token.meaning) is int)
    quoted = any(heard.word_before(token) in ("that", "the", "'s") for token in numbers)
    return quoted and not heard.has(Sign.ALSO)


def _parts_of(clause: Clause) -> list[int] | None:
    """Return the number and the calls in a clause such as "Bob the queen and 2", as points.

    It is None if the clause has neither, contradicts itself, or has two numbers: sums are for the
    grammar to do.
    """
    numbers = [token.meaning for token in clause.what if type(token.meaning) is int]
    if clause.has(Sign.MINUS):
        numbers = [-number for number in numbers]
    calls = [token.meaning.points for token in clause.what if isinstance(token.meaning, CallMade)]
    parts = [*calls, *numbers] or ([0] if clause.has(Sign.NOTHING) else [])
    if len(numbers) > 1 or (calls and clause.has(Sign.MINUS)):
        return None
    if clause.is_denied or clause.has(Sign.NOT, Sign.LOST):
        is_double = clause.has(Sign.LOST) and (clause.is_denied or clause.has(Sign.NOT))
        return None if any(parts) or is_double else [0]
    return parts or None


def _only_went_out(clause: Clause, said: Statement, heard: Heard, game: Game) -> bool:
    """Return whether a clause is the "Tom went out" in "Tom went out, Sue 15", and so scores 0.

    That holds only where the lowest total wins, since the others' cards then count against them.
    """
    words = [heard.words[index] for token in clause.what for index in token.indexes]
    went_out = words in (["went", "out"], ["goes", "out"])
    return went_out and game.rules.lowest_wins and len(said.clauses) > 1


def _possible_parts(said: Statement, heard: Heard, game: Game) -> list[Parts]:
    """Return each way of reading who got how many points in a line, likeliest first.

    Each maps a player to the numbers that add up to their points.
    """
    special = [call for call in heard.all_of(CallMade) if call.counts is not Counts.PART]
    if special:
        return _parts_with_a_call(special[0], said, heard, game) if len(special) == 1 else []
    everyone = list(game.turns(said.round.number)) if said.round else []
    if not everyone and game.in_progress:
        everyone = list(game.in_progress.waiting)
    people = [each for clause in said.clauses for each in set(clause.who) if type(each) is Person]
    if len(set(people)) < len(people):  # Partners' figures are added, but not one person's two.
        return []
    parts: Parts = {seat: [0] for seat in said.excepted}
    rest = [0] if said.only_these else None
    for clause in said.clauses:
        numbers = [0] if _only_went_out(clause, said, heard, game) else _parts_of(clause)
        if numbers is None or (said.excepted and not any(numbers)):
            return []
        if not clause.who:
            return _parts_with_no_name(numbers, everyone, game)
        if any(group in clause.who for group in GROUPS) and not clause.seats:
            rest = numbers
        for seat in clause.seats:
            parts[seat] = parts.get(seat, []) + numbers
    if rest is not None:
        parts = dict.fromkeys(everyone, rest) | parts
    totals = {name: sum(numbers) for name, numbers in parts.items()}
    if moon := shoot_the_moon(totals, everyone, game):
        return [{name: [points] for name, points in moon.items()}, parts]
    return [parts]


def _parts_with_no_name(numbers: list[int], due: list[str], game: Game) -> list[Parts]:
    """Return each reading of a line that names nobody: its points are the next player's."""
    if game.variant.has_one_scorer and numbers == [0]:
        return [{name: [0] for name in due}]
    if not (game.asking.names and due):
        return []
    names = game.asking.names if set(due) == set(game.asking.names) else game.in_sheet_order(due)
    return [{name: numbers} for name in dict.fromkeys([names[0], due[0]])]


def _parts_with_a_call(call: CallMade, said: Statement, heard: Heard, game: Game) -> list[Parts]:
    """Return each way of scoring a line with a call that decides the whole hand, such
    as "gin" or "shot the moon", likeliest first.
    """
    clause = next(each for each in said.clauses if call in (token.meaning for token in each.what))
    numbers, negatives = heard.all_of(int), (Sign.NOT, Sign.LOST, Sign.MINUS, *GROUPS)
    if len(clause.seats) != 1 or heard.has(*negatives) or len(heard.all_of(CallMade)) > 1:
        return []
    [caller] = clause.seats
    if call.counts is Counts.ON_TOP:
        token = next(each for each in clause.what if each.meaning == call)
        is_passive = heard.words[token.indexes[0]] != "gin" and heard.word_before(token) in (
            "was",
            "got",
            "been",
        )
        if len(numbers) != 1 or is_passive:
            return []
        return (
            [{caller: numbers}]
            if heard.has(Sign.IN_ALL)
            else [{caller: [call.points, *numbers]}, {caller: numbers}]
        )
    others = [name for name in game.seating.playing if name != caller]
    if numbers or len(heard.seats) > 1 or (game.variant.has_one_scorer and len(others) > 1):
        return []
    if call.counts is Counts.WHOLE:
        return [{caller: [call.points]}]
    zero = {} if game.variant.has_one_scorer else {caller: [0]}
    return [zero | {name: [call.points] for name in others}]


def _lines_for_points(parts: Parts, said: Statement, heard: Heard, game: Game) -> list[str]:
    """Return the entries, as typed lines, that would record these points now or correct
    an earlier round with them, likeliest first.
    """
    current, sums = game.in_progress, write_sums(parts, game)
    if not parts:
        return []
    if said.round and not (
        current and said.round.number == current.number and not heard.has(Sign.AMEND)
    ):
        # "Another 2 in round 1" does not say what the round should come to.
        return [] if heard.has(Sign.ALSO) else [f"fix {said.round.number} {sums}"]
    fix = f"fix {game.last_round} {sums}"
    if heard.has(Sign.AMEND) and game.variant.adds_calls:
        last = game.in_force[-1] if game.in_force else None
        return (
            [f"undo; {sums}"]
            if isinstance(last, Called) and last.points.keys() == parts.keys()
            else []
        )
    if current is None:
        return [fix] if heard.has(Sign.AMEND) else []
    totals = {name: sum(numbers) for name, numbers in parts.items()}
    now = (
        "+0"
        if not any(totals.values()) and game.variant.has_one_scorer and len(parts) > 1
        else sums
    )
    if game.variant.has_one_scorer and len(parts) == 1 and not any(totals.values()):
        return []  # That one player got nothing does not say that nobody scored.
    if said.round or heard.has(Sign.THIS_ROUND):
        return [now]
    if heard.has(Sign.AMEND) or mends_the_sum(totals, game):
        return [fix, now]
    is_entered = parts.keys() <= current.turns.keys() - set(current.waiting)
    if not is_entered or heard.has(Sign.ALSO):
        return [now]
    # "And Ann had the queen" may be on top of what she has.
    return [] if heard.words[0] == "and" or heard.all_of(CallMade) else [fix]
