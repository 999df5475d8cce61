"""Walking down the sheet: who dealt each round, who played in it, and where the game stops."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorekeeper.game.names import Players
from scorekeeper.game.rules.declared import SHARED
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Moves, Sheet


class Round(NamedTuple):
    number: int
    dealer: str
    contenders: Players  # those whose tie made this an extra round
    dealt_in: Players  # in order of play, as are the next three
    turns: Mapping[str, Turn]
    points: Mapping[str, int]
    waiting: Players
    totals: Mapping[str, int]
    seating: Seating

    @property
    def extra(self) -> bool:
        return bool(self.contenders)


class Course(NamedTuple):
    """The rounds as far as they go. The last is in progress if anyone is waiting in it."""

    rounds: list[Round]
    seating: Seating


def contenders_after(last: Round, sheet: Sheet) -> Players:
    """Who is in line to win once this round is complete: nobody, before the finish."""
    rules, seated = sheet.rules, last.seating.seated
    decides = last.extra and not sheet.row(last.number).as_played
    if decides or (rules.rounds and last.number >= rules.rounds):
        return rules.leaders(seated, last.totals)
    if reached := rules.reached(seated, last.totals):
        return rules.variant.contenders(reached, rules.leaders(seated, last.totals))
    return ()


def walk(sheet: Sheet, known: Iterable[Round] = ()) -> Course:
    """Go on from the rounds already known, to the finish or the first round with a turn missing."""
    rounds = list(known)
    last = rounds[-1] if rounds else _before_the_deal(sheet)
    while not last.waiting:
        row, tied = sheet.row(last.number + 1), contenders_after(last, sheet)
        if len(tied) == 1 or (tied and sheet.rules.tiebreak is SHARED):
            break
        tied = tied or (row.as_played.contenders if row.as_played else ())
        seating = moved(
            last.seating.dealing_in(tied) if tied else last.seating, row.moves_before, tied
        )
        contenders = tuple(player for player in tied if player in seating.seated)
        if tied and len(contenders) < 2:
            return Course(rounds, seating)
        last = _round_after(last, sheet, seating, contenders)
        rounds.append(last)
    return Course(rounds, last.seating)


def _before_the_deal(sheet: Sheet) -> Round:
    seating = Seating.of(sheet.players, sheet.first_dealer)
    return Round(0, sheet.first_dealer, (), (), {}, {}, (), {}, seating)


def moved(seating: Seating, moves: Moves, contenders: Players) -> Seating:
    for move in moves:
        seating = move.apply(seating, contenders)
    return seating


def _round_after(last: Round, sheet: Sheet, seating: Seating, contenders: Players) -> Round:
    number, rules = last.number + 1, sheet.rules
    row = sheet.row(number)
    dealer = seating.next_dealer(row.dealer)
    if row.moves_between:
        seating = moved(seating, row.moves_between, contenders)
        dealer = seating.next_dealer(row.dealer or dealer)
    seating = seating.dealt_by(dealer)

    def may_play(player: str) -> bool:
        if row.as_played:
            return player in row.as_played.dealt_in
        return not contenders or rules.tiebreak.plays(player, contenders)

    playing, gone = seating.playing, set[str]()
    order = seating.circle_from(seating.deal)
    for move in row.moves_during:
        seating = move.apply(seating, contenders)
        gone.update(name for name in playing if name not in seating.playing)
        if move.reorders:
            order = seating.circle_from(seating.deal)
    # Somebody who has yet to be given a hand plays after those who have one.
    late = [name for name in row.returned if name not in playing and name in order]
    dealt_in = tuple(filter(may_play, [*(name for name in order if name in playing), *late]))
    gone -= {*row.returned} & {*seating.playing}
    gone |= {*late} - {*seating.playing}

    turns, points, waiting, totals = {}, {}, [], dict(last.totals)
    worth = rules.scoring.points
    for player in dealt_in:
        if turn := row.turns.get(player):
            turns[player] = turn
            points[player] = won = worth(turn)
            totals[player] = totals.get(player, 0) + won
        elif player not in gone:
            waiting.append(player)
    return Round(
        number, dealer, contenders, dealt_in, turns, points, tuple(waiting), totals, seating
    )
