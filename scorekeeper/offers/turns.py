"""Guesses at who scored in Red Dog, and with which cards."""

from collections.abc import Iterator
from typing import cast

from scorekeeper.game.entries.turns import Played
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.cards import Card, Rank
from scorekeeper.game.variants.red_dog.claims import beats
from scorekeeper.game.variants.red_dog.turns import CardTurn, write_turn
from scorekeeper.notation.scorers import write_scorers
from scorekeeper.offers.clauses import GROUPS, Clause, Statement, read_statement
from scorekeeper.offers.tokens import Guess, Heard, Token, indexes_in
from scorekeeper.offers.vocabulary import VERBS_OF_MISSING, Sign
from scorekeeper.offers.writing import write_correction

_HOW_IT_WENT = (
    *(Sign.YES, Sign.SCORED, Sign.GOT, Sign.SHOWED, Sign.BEAT, Sign.BEATEN_BY, Sign.AGAINST),
    *(Sign.MISS, Sign.NOTHING, Sign.NOT, Sign.TAKE_OFF),
)


def guess_turns(heard: Heard, game: Game) -> Iterator[Guess]:
    """Yield the turns, rounds and corrections of Red Dog that a line may give, likeliest first."""
    said = read_statement(heard, game)
    if said is None:
        return
    explains = said.explains | heard.indexes_of(*_HOW_IT_WENT, int)
    if not heard.all_of(int):  # With a number, these could be about a total.
        explains |= heard.indexes_of_words("makes", "add", "plus", "now")
    if heard.all_of(int) in ([], [1]):  # "one more for Mum"
        explains |= heard.indexes_of_words("more", "another")
    [clause, *more] = said.clauses
    is_one_turn = not (more or said.excepted or said.only_these or heard.has(*GROUPS))
    if is_one_turn and len(clause.seats) < 2:
        for turn, cards in _possible_turns(clause, heard):
            for line in _lines_for_turn(turn, clause, said, heard, game):
                yield Guess(line, explains | indexes_in(cards))
    elif points := _points_by_player(said, heard):
        for line in _lines_for_round(*points, said, heard, game):
            yield Guess(line, explains)


def _points(clause: Clause, numbers: list[int], heard: Heard) -> int | None:
    """Return the Red Dog points that a clause gives, such as 0 for "didn't get it", or None if it
    is unclear.

    `numbers` are any numbers in the clause.
    """
    is_denied = clause.has(Sign.NOT) or clause.is_denied
    says_no = clause.has(Sign.MISS, Sign.NOTHING) or numbers == [0]
    says_yes = clause.has(Sign.YES) or any(numbers)
    if len(numbers) > 1 or min(numbers, default=0) < 0 or (says_no and says_yes):
        return None
    if clause.has(Sign.TAKE_OFF):
        return None if is_denied or says_no else 0
    if clause.has(Sign.MISS):
        if clause.has(Sign.SCORED):  # "No she scored" has both.
            return None
        misses = {heard.words[each.indexes[0]] for each in clause.what if each.meaning is Sign.MISS}
        if not is_denied or misses <= {"no", "nope", "nah"}:
            return None if clause.is_denied else 0
        return 1 if misses <= VERBS_OF_MISSING else None  # "Nobody missed" is a point for all.
    if says_no or is_denied:
        return 0
    if says_yes or clause.has(Sign.SCORED, Sign.BEAT, Sign.BEATEN_BY):
        return numbers[0] if numbers else 1
    return None


def _numbers_in(clause: Clause) -> list[int]:
    return [token.meaning for token in clause.what if type(token.meaning) is int]


def _possible_turns(clause: Clause, heard: Heard) -> Iterator[tuple[Turn, list[Token]]]:
    """Yield each Red Dog turn that a clause such as "Bob beat the 8h with the 10" may
    describe, with the tokens of the cards that it uses.
    """
    cards = _cards_in(clause)
    numbers = [
        token.meaning for token in clause.what if type(token.meaning) is int and token not in cards
    ]
    points, tokens = _points(clause, numbers, heard), list(cards)
    if not cards and points is not None:
        yield Turn(points), []
    elif len(cards) == 1 and points is not None:
        is_the_target = _follows_beat_or_against(tokens[0], clause) or clause.has(Sign.BEATEN_BY)
        if is_the_target or "target" in heard.words or not points:
            yield CardTurn(min(points, 1), cards[tokens[0]]), tokens
    elif len(cards) == 2:
        first, second = cards.values()
        # "The 9 on the 4" and "had the 9, target was the 4" both give the card shown first.
        shown_first = _follows_beat_or_against(tokens[1], clause)
        shown_first |= "target" in heard.words[tokens[0].indexes.stop :]
        target, shown = (second, first) if shown_first else (first, second)
        if points != 0:
            yield CardTurn(1, target, shown), tokens
        if not points and not beats(shown, target):
            yield CardTurn(0, target), tokens
        if points != 0 and not (shown_first or clause.has(Sign.BEAT, Sign.BEATEN_BY)):
            yield CardTurn(1, shown, target), tokens


def _cards_in(clause: Clause) -> dict[Token, Card]:
    """Return the cards that a clause names, keyed by their tokens.

    A rank alone, such as "the 9", takes the suit of the card that is named with it.
    """
    suits = [token.meaning.suit for token in clause.what if isinstance(token.meaning, Card)]
    cards = {}
    for token in clause.what:
        if isinstance(token.meaning, Card):
            cards[token] = token.meaning
        elif suits and (isinstance(token.meaning, Rank) or token.meaning in range(2, 11)):
            cards[token] = Card(Rank(cast(int, token.meaning)), suits[0])
    return cards


def _follows_beat_or_against(token: Token, clause: Clause) -> bool:
    at = clause.what.index(token)
    return at > 0 and clause.what[at - 1].meaning in (Sign.BEAT, Sign.AGAINST)


def _lines_for_turn(
    turn: Turn, clause: Clause, said: Statement, heard: Heard, game: Game
) -> list[str]:
    """Return the entries, as typed lines, that would record this turn now or correct an
    earlier one with it, likeliest first.
    """
    current = game.in_progress
    amends = heard.has(Sign.AMEND, Sign.ALSO, Sign.TAKE_OFF)
    last = game.in_force[-1] if game.in_force else None
    if clause.seats:
        [player] = clause.seats
    elif amends and isinstance(last, Played) and not said.round:  # "Oops, that was a miss."
        player = last.player
    elif current and not (amends or said.round or (last and _looks_back(heard))):
        player = current.waiting[0]
    else:
        return []

    def fix(number: int) -> str:
        return f"fix {number} {player}: {write_turn(turn)}"

    if said.round and not (current and said.round.number == current.number):
        return [fix(said.round.number)]
    if current is None or clause.has(Sign.TAKE_OFF):
        return [fix(game.last_round)] if amends else []
    if player in current.turns:
        return [fix(current.number)]
    fixes = (
        [] if current.turns or said.round or heard.has(Sign.THIS_ROUND) else [fix(game.last_round)]
    )
    if player == current.waiting[0]:
        now = [f"{player}: {write_turn(turn)}"]
        return fixes + now if amends else now
    if isinstance(turn, CardTurn) and not amends:  # Nobody recalls an old round's cards unasked.
        fixes = []
    # Out of turn, it is more likely to be about the round that has just been entered.
    if fixes and game.points_in_round(game.last_round).get(player) == turn.figure:
        return []
    alone = [write_scorers({player: turn.figure})] if turn.figure and type(turn) is Turn else []
    return [*fixes, f"{player}: {write_turn(turn)} anyway", *alone]


def _looks_back(heard: Heard) -> bool:
    """Return whether a line such as "that was a miss" may be about the turn before."""
    return "was" in heard.words and not heard.all_of(Card)


def _points_by_player(said: Statement, heard: Heard) -> tuple[dict[str, int], int | None] | None:
    """Return the points of those who are named, and of all the others if the line gives that."""
    named: dict[str, int] = {}
    rest = None
    for clause in said.clauses:
        points = _points(clause, _numbers_in(clause), heard)
        if not clause.what:  # It only lists those who scored.
            points = 0 if clause.is_denied else 1
        if points is None or any(named.get(seat, points) != points for seat in clause.seats):
            return None
        named |= dict.fromkeys(clause.seats, points)
        opposite = 0 if points else 1
        if any(group in clause.who for group in GROUPS) and not clause.seats:
            rest = points
        elif said.only_these and rest is None:
            rest = opposite
    return dict.fromkeys(said.excepted, opposite) | named, rest


def _lines_for_round(
    named: dict[str, int], rest: int | None, said: Statement, heard: Heard, game: Game
) -> list[str]:
    """Return the entries, as typed lines, that would give the `named` players their points and
    everybody else `rest` points, now or as a correction.

    `rest` is None if the line does not speak of the others.
    """
    current = game.in_progress
    amends = heard.has(Sign.AMEND, Sign.ALSO, Sign.TAKE_OFF)

    def fixes(number: int) -> list[str]:
        """Return the lines that would correct round `number` with these points."""
        written = game.points_in_round(number)
        if rest is not None:
            return (
                [write_correction(number, dict.fromkeys(written, rest) | named, game)]
                if written
                else []
            )
        others_kept = write_correction(number, named, game)
        # A list that repeats a scorer who is on the sheet may be meant as the whole round.
        is_whole = any(map(written.get, named)) and all(named.values()) and not heard.has(Sign.ALSO)
        return [f"fix {number} {write_scorers(named)}", others_kept] if is_whole else [others_kept]

    if said.round and not (current and said.round.number == current.number):
        return fixes(said.round.number)
    earlier = fixes(game.last_round) if amends and not heard.has(Sign.THIS_ROUND) else []
    if current is None or heard.has(Sign.TAKE_OFF):
        return earlier
    # What it says of those who have played already must be so.
    is_of_everyone = (heard.has(Sign.ALL, Sign.NOBODY) or said.only_these) and not heard.has(
        Sign.REST
    )
    everyone = rest if is_of_everyone else None
    for name, won in current.points.items():
        if named.get(name, everyone) not in (None, won):
            return earlier
    if not named.keys() <= set(current.dealt_in):
        return earlier
    return [*earlier, write_scorers({name: named.get(name, rest or 0) for name in current.waiting})]
