"""What a change to the past did: to totals, to the finish, and to which turns count."""

from collections.abc import Iterator

from scorekeeper.game.phrases import counted, listed
from scorekeeper.game.table.log import Turn
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rules import Scoring
from scorekeeper.notation.entries import write_turn
from scorekeeper.report.lines import Line, Tone
from scorekeeper.report.position import who_wins


def correction(before: Game, after: Game, number: int) -> Iterator[Line]:
    was, now = before.sheet.row(number).turns, after.sheet.row(number).turns
    changes = [
        f"{player}: {_from_and_to(was[player], turn, after.setup.scoring)}"
        for player, turn in now.items()
        if turn != was[player]
    ]
    if changes:
        yield Line(f"Round {number}, {'; '.join(changes)}.")
    else:
        yield Line(f"Round {number} already says that, so nothing changes.")
    yield from consequences(before, after)


def _from_and_to(was: Turn, now: Turn, scoring: Scoring) -> str:
    if was.points(scoring) == now.points(scoring):
        return f"{write_turn(was)} → {write_turn(now)}"
    return f"{was.points(scoring)} → {now.points(scoring)}"


def consequences(before: Game, after: Game) -> Iterator[Line]:
    yield from changed_totals(before, after)
    for text in (*_changed_finish(before, after), *_changed_counting(before, after)):
        yield Line(text, Tone.NOTE)


def changed_totals(before: Game, after: Game) -> Iterator[Line]:
    was, now = before.totals, after.totals
    moved = [player for player in now if now[player] != was.get(player, 0)]
    if moved:
        changes = " · ".join(f"{player} {was.get(player, 0)} → {now[player]}" for player in moved)
        footing = _new_footing(after, moved[0]) if len(moved) == 1 else ""
        yield Line(f"Totals: {changes}{footing}.")


def _new_footing(game: Game, player: str) -> str:
    totals = game.totals
    rivals = [name for name in game.seating.seated if name != player]
    if player not in game.seating.seated or any(totals[name] > totals[player] for name in rivals):
        return ""
    level = [name for name in rivals if totals[name] == totals[player]]
    return f", now level with {listed(level)}" if level else ", in the lead"


def _changed_finish(before: Game, after: Game) -> Iterator[str]:
    if before.over and not after.over:
        yield "The game is open again."
    elif after.over and not before.over:
        yield f"That ends the game after {counted(len(after.rounds), 'round')}."
    elif after.over and set(before.winners) != set(after.winners):
        was = listed(before.winners or ["nobody"])
        yield f"The result changes: {who_wins(after)}. It was {was}."


def _changed_counting(before: Game, after: Game) -> Iterator[str]:
    was, now = set(before.uncounted), set(after.uncounted)
    stopped = now - was
    started = {
        (number, name) for number, name in was - now if name in after.sheet.row(number).turns
    }
    if stopped:
        yield f"Kept, but no longer counted: {_turns(stopped)}."
    if started:
        yield f"Counted again: {_turns(started)}."


def _turns(turns: set[tuple[int, str]]) -> str:
    first, last = min(turns)[0], max(turns)[0]
    rounds = f"round {first}" if first == last else f"rounds {first} to {last}"
    return f"{counted(len(turns), 'turn')} in {rounds}"
