"""Walking down the sheet: who dealt each round, who played in it, and where the game stops."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorekeeper.game.table.log import Left, Turn
from scorekeeper.game.table.rules import Setup, Tiebreak
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Sheet


class Round(NamedTuple):
    number: int
    dealer: str
    contenders: tuple[str, ...]  # those whose tie made this an extra round
    dealt_in: tuple[str, ...]  # in order of play, as are the next two
    turns: Mapping[str, Turn]
    waiting: tuple[str, ...]
    totals: Mapping[str, int]
    seating: Seating

    @property
    def extra(self) -> bool:
        return bool(self.contenders)


class Course(NamedTuple):
    """The rounds as far as they go. The last is in progress if anyone is waiting in it."""

    rounds: list[Round]
    seating: Seating


def leaders(players: Iterable[str], totals: Mapping[str, int]) -> tuple[str, ...]:
    standing = {player: totals.get(player, 0) for player in players}
    top = max(standing.values())
    return tuple(player for player, total in standing.items() if total == top)


def contenders_after(last: Round, setup: Setup) -> tuple[str, ...]:
    """Who is in line to win once this round is complete: nobody, before the finish."""
    seated = last.seating.seated
    if last.extra or last.number == setup.rounds:
        return leaders(seated, last.totals)
    if setup.to:
        return tuple(player for player in seated if last.totals.get(player, 0) >= setup.to)
    return ()


def walk(setup: Setup, sheet: Sheet, known: Iterable[Round] = ()) -> Course:
    """Go on from the rounds already known, to the finish or the first round with a turn missing."""
    rounds = list(known)
    last = rounds[-1] if rounds else _before_the_deal(setup)
    while not last.waiting:
        tied = contenders_after(last, setup)
        if len(tied) == 1 or (tied and sheet.tiebreak is Tiebreak.NONE):
            break
        seating = last.seating.after(sheet.row(last.number + 1).moves_before, tiebreak=bool(tied))
        contenders = tuple(player for player in tied if player in seating.seated)
        if tied and len(contenders) < 2:
            return Course(rounds, seating)
        last = _round_after(last, sheet, seating, contenders)
        rounds.append(last)
    return Course(rounds, last.seating)


def _before_the_deal(setup: Setup) -> Round:
    return Round(0, setup.dealer, (), (), {}, (), {}, Seating(setup.players, setup.players))


def _round_after(last: Round, sheet: Sheet, seating: Seating, contenders: tuple[str, ...]) -> Round:
    number = last.number + 1
    row = sheet.row(number)
    dealer = _dealer(row.dealer, last.dealer, seating)
    dealt_in = seating.clockwise_after(dealer)
    if contenders and sheet.tiebreak is Tiebreak.LEADERS:
        dealt_in = tuple(player for player in dealt_in if player in contenders)

    gone = [move.player for move in row.moves_during if isinstance(move, Left)]
    turns, waiting, totals = {}, [], dict(last.totals)
    for player in dealt_in:
        if turn := row.turns.get(player):
            turns[player] = turn
            totals[player] = totals.get(player, 0) + turn.points(sheet.scoring)
        elif player not in gone:
            waiting.append(player)

    seating = seating.after(row.moves_during, tiebreak=bool(contenders))
    return Round(number, dealer, contenders, dealt_in, turns, tuple(waiting), totals, seating)


def _dealer(named: str | None, previous: str, seating: Seating) -> str:
    if named is None or named not in seating.chairs:
        return seating.left_of(previous)
    return named if named in seating.seated else seating.left_of(named)
