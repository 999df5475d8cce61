"""Which words of a line are about whom.

A *clause* is some people and what is said of them. "Ann and Bob 5, the rest nothing" has two, and
so has "2 for Dee and 4 for Bob". Those who are *excepted* get the opposite: Cy, in "everyone but
Cy".
"""

from itertools import groupby, pairwise
from typing import NamedTuple

from scorekeeper.game.names import Person
from scorekeeper.game.table.replay import Game
from scorekeeper.offers.tokens import CallMade, Heard, Meaning, RoundNamed, Token
from scorekeeper.offers.vocabulary import Sign

GROUPS = (Sign.ALL, Sign.NOBODY, Sign.REST, Sign.NO_OTHERS)
_NEVER_THOSE_NAMED = (Sign.NOBODY, Sign.REST, Sign.NO_OTHERS)
_ABOUT_THE_LINE = (Sign.FILLER, Sign.AMEND, Sign.ALSO, Sign.THIS_ROUND)


class Clause(NamedTuple):
    who: list[Meaning]  # people and groups, or nobody if the line names none
    what: list[Token]

    @property
    def seats(self) -> list[str]:
        return list(dict.fromkeys(each.seat for each in self.who if isinstance(each, Person)))

    @property
    def is_denied(self) -> bool:
        """Whether its people are said not to have done it, as in "nobody scored"."""
        return any(each in self.who for each in (Sign.NOBODY, Sign.NEITHER, Sign.NO_OTHERS))

    def has(self, *signs: Sign) -> bool:
        return any(token.meaning in signs for token in self.what)


class Statement(NamedTuple):
    """All that a line says about who got what."""

    clauses: list[Clause]
    excepted: list[str]
    only_these: bool  # as in "just Ann and Bob"
    round: RoundNamed | None
    explains: set[int]  # the indexes of the words that frame it, and not of the clauses' `what`


def read_statement(heard: Heard, game: Game) -> Statement | None:
    """Return who got what according to a line such as "Ann and Bob 5, the rest
    nothing", or None if its names and results can't be paired off in just one way.
    """
    if _gives_a_total(heard, game) or (
        "each" in heard.words and not (heard.seats or heard.has(*GROUPS))
    ):
        return None
    rounds = set(heard.all_of(RoundNamed))
    tokens = [
        token
        for token in heard.tokens
        if token.meaning not in _ABOUT_THE_LINE and not isinstance(token.meaning, RoundNamed)
    ]
    if [token.meaning for token in tokens[:2]] == [Sign.MISS, Sign.BREAK] and heard.words[
        0
    ] == "no":
        return None  # "No, Ann scored" answers something that we did not hear.
    only_these = _says_only_these(tokens)
    tokens, excepted = _take_excepted([token for token in tokens if token.meaning is not Sign.ONLY])
    parts = [list(part) for is_break, part in groupby(tokens, _is_a_break) if not is_break]
    # Each part may have its own order, if it is whole: "Ann lost, 26 to Bob".
    by_part = [_pair_off(part) for part in parts]
    clauses: list[Clause] | None = [clause for each in by_part for clause in each or []]
    if not all(each and each[0].who and each[0].what for each in by_part):
        clauses = _pair_off([token for part in parts for token in part])
    if not clauses or len(rounds) > 1:
        return None
    # "Of the rest, Gran scored" does not say that the rest did.
    if any(each.seats and not {*each.who}.isdisjoint(_NEVER_THOSE_NAMED) for each in clauses):
        return None
    framing = (Person, RoundNamed, *GROUPS, *_ABOUT_THE_LINE, Sign.NEITHER, Sign.ONLY, Sign.BUT)
    explains = heard.indexes_of(*framing, Sign.NOT)
    # "Cy took the queen, not Dee" says what Dee did not take, and nothing of what she did.
    if not excepted or game.variant.has_claims or heard.has(*GROUPS):
        explains |= heard.indexes_of_words("not")
    return Statement(clauses, excepted, only_these, next(iter(rounds), None), explains)


def _gives_a_total(heard: Heard, game: Game) -> bool:
    """Return whether a line such as "Ann has 42" only repeats that player's total."""
    totals = [game.totals.get(seat) for seat in heard.seats]
    return "has" in heard.words and bool(totals) and totals == heard.all_of(int)


def _is_a_break(token: Token) -> bool:
    return token.meaning in (Sign.BREAK, Sign.BUT)


def _is_somebody(token: Token) -> bool:
    return isinstance(token.meaning, Person) or token.meaning in (*GROUPS, Sign.NEITHER)


def _is_an_amount(token: Token) -> bool:
    return isinstance(token.meaning, int | CallMade) or token.meaning in (
        Sign.NOTHING,
        Sign.YES,
        Sign.MISS,
    )


def _says_only_these(tokens: list[Token]) -> bool:
    """Return whether an "only" limits who scored, as in "just Ann", and not as in "Ann
    got just 2".
    """
    for before, token in pairwise(tokens):
        if before.meaning is Sign.ONLY and isinstance(token.meaning, Person):
            return True
    ends_with_it = bool(tokens) and tokens[-1].meaning is Sign.ONLY
    return ends_with_it or any(
        each.meaning is Sign.ONLY and len(each.indexes) > 1 for each in tokens
    )


def _take_excepted(tokens: list[Token]) -> tuple[list[Token], list[str]]:
    """Find an exception, as in "everyone but Cy" or "we scored, not Cy".

    Return the other tokens, and the players who are excepted.
    """
    for at, token in enumerate(tokens):
        end = at + 1
        while end < len(tokens) and (
            isinstance(tokens[end].meaning, Person) or _is_a_break(tokens[end])
        ):
            end += 1
        seats = [each.meaning.seat for each in tokens[at:end] if isinstance(each.meaning, Person)]
        before = [each.meaning for each in tokens[:at] if each.meaning is not Sign.BREAK]
        if not (seats and before):
            continue
        is_last = end == len(tokens)
        after_a_group = before[-1] in GROUPS or (is_last and any(each in GROUPS for each in before))
        if (token.meaning is Sign.BUT and after_a_group) or (token.meaning is Sign.NOT and is_last):
            return tokens[:at] + tokens[end:], seats
    return tokens, []


def _pair_off(tokens: list[Token]) -> list[Clause] | None:
    """Pair each group of people with what is said of them, or return None if something is left
    over.

    The order must be the same all through: "Ann 5 Bob 3", or "5 to Ann 3 to Bob".
    """
    runs = [(is_who, list(run)) for is_who, run in groupby(tokens, _is_somebody)]
    people = [[token.meaning for token in run] for is_who, run in runs if is_who]
    outcomes = [run for is_who, run in runs if not is_who]
    if len(people) < 2:  # "Give Bob 10" has a part on each side.
        who = people[0] if people else []
        telling = [run for run in outcomes if any(_is_an_amount(token) for token in run)]
        if len(who) > 1 and len(telling) > 1:
            return None  # In "12 for Cy and Bob has 7", each name has a side of its own.
        return [Clause(who, [token for run in outcomes for token in run])] if runs else None
    if len(outcomes) > len(people) and all(token.meaning is Sign.GOT for token in outcomes[0]):
        outcomes[:2] = [outcomes[0] + outcomes[1]]  # "Give Ann 5 and Bob 6"
    if len(outcomes) != len(people):
        return None
    return [Clause(who, what) for who, what in zip(people, outcomes, strict=True)]
