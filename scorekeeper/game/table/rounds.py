"""Working out the rounds from the sheet: who dealt, who played, and where the game stops.

The sheet has a *row* for whatever was entered; a *round* is what a row comes to under the rules. A
player with a hand is *dealt in*, and is *waiting* until they have a turn. At the finish, the
*contenders* are those in line to win. One contender wins. Several share the win or play an *extra*
round, as the tiebreak says. In a game to 3, totals of 3, 3 and 1 make two contenders, and the next
round is an extra one. Rows beyond the finish are left uncounted.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from math import inf
from typing import NamedTuple

from scorekeeper.game.names import Person, Players, members
from scorekeeper.game.rules.declared import SHARED, Rules
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.calls import Totals, summed
from scorekeeper.game.table.missed import Missed, cost_of_missing
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Moves, Row, Sheet
from scorekeeper.game.variants.variant import ByStep, RoundInputs


class Round(NamedTuple):
    """One round as it counts, with the totals and the seating at its end."""

    number: int
    dealer: str
    dealing_member: int  # which of a team deals. It goes up by one each time round the table.
    contenders: Players  # those whose tie made this an extra round
    dealt_in: Players  # in order of play, as are the next three
    turns: Mapping[str, Turn]
    points: Mapping[str, int]
    waiting: Players
    added: Mapping[str, int]
    totals: Totals
    seating: Seating
    have_played: frozenset[str]  # those with a turn in this round or an earlier one
    inputs: RoundInputs  # as the table gave it
    carried: Totals  # into the next round, by the variant
    missed: Missed

    @property
    def dealt_by(self) -> str:
        """The person who deals, which is the dealer unless that is a team."""
        return self.inputs.dealer.name

    @property
    def extra(self) -> bool:
        return bool(self.contenders)


class RoundsSoFar(NamedTuple):
    """The rounds as far as they go. The last is in progress if anyone is waiting in it."""

    rounds: list[Round]
    seating: Seating


def merits(
    rules: Rules, seating: Seating, totals: Totals, unplayed: Collection[str] = ()
) -> dict[str, tuple[float, ...]]:
    """Return a sort key for each player at the table, where a higher key is a better place.

    Those in `unplayed`, who had no turn, come last. In a knock-out, staying in for longer counts
    next. Then comes the total.
    """
    return {
        player: (
            player not in unplayed,
            seating.out.get(player, inf),
            rules.merit(totals.get(player, 0)),
        )
        for player in seating.seated
    }


def who_never_played(rules: Rules, seating: Seating, last: Round | None) -> Players:
    """Return those at the table who have had no turn by the `last` round, and so can't win.

    In Red Dog there is nobody, since a total of 0 is no advantage there.
    """
    if rules.variant.refereed or last is None:
        return ()
    return tuple(player for player in seating.seated if player not in last.have_played)


def _leaders_at_the_finish(rules: Rules, last: Round) -> Players:
    """Return the players who share the best ranking after the `last` round."""
    each = merits(rules, last.seating, last.totals, who_never_played(rules, last.seating, last))
    best = max(each.values())
    return tuple(player for player in each if each[player] == best)


def contenders_after(last: Round, sheet: Sheet) -> Players:
    """Return the players who are in line to win after the complete round `last`, or nobody if the
    game has not reached its finish.

    More than one means a tie.
    """
    rules, seating = sheet.rules, last.seating
    decides = last.extra and not sheet.row(last.number).as_played
    if (
        decides
        or last.number >= (rules.rounds or inf)
        or (seating.out and len(seating.still_in) < 2)
        or (last.number and rules.have_lost(seating.seated, last.totals))
    ):
        return _leaders_at_the_finish(rules, last)
    if last.number and (reached := rules.reached(seating.seated, last.totals)):
        return rules.variant.contenders(reached, _leaders_at_the_finish(rules, last))
    return ()


def work_out_rounds(sheet: Sheet, known: Iterable[Round] = ()) -> RoundsSoFar:
    """Score the sheet round by round, and return the rounds and the final seating.

    It stops at the game's finish, or at the first round with a turn missing. `known` are first
    rounds that are already worked out, and are reused.
    """
    rounds = list(known)
    last = rounds[-1] if rounds else _round_zero(sheet)
    while not last.waiting:
        row, seating, tied = sheet.row(last.number + 1), last.seating, contenders_after(last, sheet)
        if len(tied) == 1 or (tied and sheet.rules.tiebreak is SHARED):
            break
        if row.as_played:
            tied = tied or row.as_played.contenders
            seating = seating.dealing_in({*row.as_played.dealt_in} & {*seating.seated})
        seating = apply_moves(
            seating.with_contenders_in(tied) if tied else seating, row.moves_before, tied
        )
        contenders = tuple(player for player in tied if player in seating.seated)
        if tied and len(contenders) < 2:
            return RoundsSoFar(rounds, seating)
        last = _round_after(last, sheet, seating, contenders)
        rounds.append(last)
    return RoundsSoFar(rounds, last.seating)


def _round_zero(sheet: Sheet) -> Round:
    """Return a stand-in for the round before the first, with any points added by then."""
    start = sheet.row(0).calls.added
    return Round(
        number=0,
        dealer=sheet.first_dealer,
        dealing_member=0,
        contenders=(),
        dealt_in=(),
        turns={},
        points={},
        waiting=(),
        added=start,
        totals=start,
        seating=sheet.first_seating,
        have_played=frozenset(),
        inputs=RoundInputs(0, Person(sheet.first_dealer), sheet.players, (), {}),
        carried={},
        missed=Missed(),
    )


def next_dealing_member(last: Round, dealer: str, chairs: Players) -> int:
    """Return which member of the `dealer` team deals the round after `last`.

    Partners sit apart, so every team's first member deals before any team's second.
    """
    if last.dealer in chairs and chairs.index(dealer) <= chairs.index(last.dealer):
        return last.dealing_member + 1
    return last.dealing_member


def apply_moves(seating: Seating, moves: Moves, contenders: Players) -> Seating:
    for move in moves:
        seating = move.apply(seating, contenders)
    return seating


def _round_after(last: Round, sheet: Sheet, seating: Seating, contenders: Players) -> Round:
    """Return the round that follows `last`: its dealer, players, points and totals.

    `seating` is as it was at the start of that round. `contenders` are the tied players, if it is a
    tiebreak.
    """
    number, rules = last.number + 1, sheet.rules
    row = sheet.row(number)
    dealer = seating.next_dealer(row.dealer)
    if row.moves_between:
        seating = apply_moves(seating, row.moves_between, contenders)
        dealer = seating.next_dealer(row.dealer or dealer)
    if dealer == row.dealer and row.dealing_member is not None:
        member = row.dealing_member
    else:
        member = next_dealing_member(last, dealer, seating.chairs) if last.number else 0
    seating, dealt_in, gone = _who_was_dealt_in(row, seating.dealt_by(dealer), contenders)
    if row.as_played:
        dealt_in = tuple(name for name in dealt_in if name in row.as_played.dealt_in)
    elif contenders:
        dealt_in = tuple(name for name in dealt_in if rules.tiebreak.plays(name, contenders))

    if seating.sitting_out and not contenders:  # A correction may show that they played after all.
        dealt_in += tuple(
            name
            for name in seating.seated
            if name in seating.sitting_out and name in row.corrected and name not in dealt_in
        )

    closed = row.closed
    if rules.variant.adds_calls:
        if not contenders:
            row = _close_at_winning_call(row, rules, last.totals, dealt_in, seating)
        closed = row.closed or (sheet.ended and bool(row.turns))
    due = tuple(name for name in dealt_in if name not in gone)
    given = {**dict.fromkeys(due, Turn(0)), **row.turns} if closed else row.turns
    in_order = {name: given[name] for name in dealt_in if name in given}
    person = Person(dealer, member % len(members(dealer)))
    holding = tuple(name for name in dealt_in if name in due or name in in_order)
    inputs = RoundInputs(
        number, person, seating.chairs, holding, in_order, _given_by(holding, row.by_step)
    )
    turns, points, carried = rules.variant.score(inputs, last.carried)
    waiting = tuple(name for name in due if name not in turns)
    if rules.variant.adds_calls and not closed and (waiting or row.open):
        waiting = due

    totals = summed(last.totals, points, added := row.calls.added)
    missed = last.missed
    if rules.charges_missed_rounds:
        cost = None if waiting or contenders else cost_of_missing(points)
        out = row.as_played.out if row.as_played else seating.out
        missed, charged = missed.after(seating, cost, {*turns, *out})
        totals = summed(totals, charged)
    if rules.out_at and not waiting:
        past = (name for name in seating.chairs if totals.get(name, 0) >= rules.out_at)
        seating = seating.knocking_out(past, number)
    return Round(
        number,
        dealer,
        member,
        contenders,
        dealt_in,
        turns,
        points,
        waiting,
        added,
        totals,
        seating,
        last.have_played.union(turns),
        inputs,
        carried,
        missed,
    )


def _given_by(seats: Players, by_step: ByStep) -> ByStep:
    """Return the answers of these seats alone."""
    kept = {
        step: {person: answer for person, answer in answers.items() if person.seat in seats}
        for step, answers in by_step.items()
    }
    return {step: answers for step, answers in kept.items() if answers}


def _who_was_dealt_in(
    row: Row, seating: Seating, contenders: Players
) -> tuple[Seating, Players, set[str]]:
    """Apply the changes of seat that were made during a round.

    Return the seating at its end, the players who were dealt a hand, and those of them who then
    left or sat out.
    """
    playing, gone = seating.playing, set[str]()
    order = seating.circle_from(seating.deal)
    for move in row.moves_during:
        seating = move.apply(seating, contenders)
        gone.update(name for name in playing if name not in seating.playing)
        if move.reorders:
            order = seating.circle_from(seating.deal)
    # Somebody who has yet to be given a hand plays after those who have one.
    late = [name for name in row.returned if name not in playing and name in order]
    gone = {*gone, *late} - ({*row.returned} & {*seating.playing})
    return seating, (*(name for name in order if name in playing), *late), gone


def _close_at_winning_call(
    row: Row, rules: Rules, start: Totals, dealt_in: Players, seating: Seating
) -> Row:
    """Return a round's row without the points scored after somebody reached the finishing score, as
    in Cribbage. If nobody did, return it unchanged.

    `start` has the totals before the round. Bonuses and penalties are all kept, whenever they came,
    so a penalty can take the win away.
    """
    entered = {name: turn.figure for name, turn in row.entered.items()}
    all_added = row.calls.added

    def reaches_score(pegged: Totals, added: Totals) -> bool:
        figures = summed(entered, pegged)
        points = {name: figure for name, figure in figures.items() if name in dealt_in}
        return bool(rules.reached(seating.seated, summed(start, points, added)))

    if not reaches_score(row.calls.most_pegged, all_added):
        return row
    for moment in row.calls.moments():
        if reaches_score(moment.pegged, moment.added) and reaches_score(moment.pegged, all_added):
            turns = dict(replace(row, calls=moment).turns)
            return replace(row, entered=turns, calls=row.calls.without_pegs(), closed=True)
    return row
