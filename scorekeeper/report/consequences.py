"""What else an entry changed: totals, the finish, which turns count, and who deals."""

from collections.abc import Iterable, Iterator

from scorekeeper.game.names import with_verb
from scorekeeper.game.phrases import counted, listed
from scorekeeper.game.table.replay import Game
from scorekeeper.report.sentences import Line, Tone


def consequences(before: Game, after: Game) -> Iterator[Line]:
    """Yield a sentence for each side effect of an entry: on the totals, whether the
    game is over, which turns count, and who deals.
    """
    yield from _changed_totals(before, after)
    changes = _changed_finish, _changed_counting, _changed_counting_of_added, _changed_deal
    yield from (Line(text, Tone.NOTE) for changed in changes for text in changed(before, after))


def _changed_totals(before: Game, after: Game) -> Iterator[Line]:
    """Yield a line with each total that has changed, if any has."""
    was, now = before.totals, after.totals
    moved = [player for player in now if now[player] != was.get(player, now[player])]
    if moved:
        changes = " · ".join(f"{player} {was[player]} → {now[player]}" for player in moved)
        yield Line(f"Totals: {changes}{_lead_note(before, after, moved)}.")


def _lead_note(before: Game, after: Game, moved: list[str]) -> str:
    """Return words such as ", in the lead" to end a line about changed totals, or "" if the lead is
    not affected.

    `moved` are the players whose totals changed.
    """
    leaders = after.leaders
    if len(moved) == 1 and moved[0] in leaders:
        level = [name for name in leaders if name != moved[0]]
        return f", now level with {listed(level)}" if level else ", in the lead"
    new_leader = len(leaders) == 1 and leaders != before.leaders and not after.over
    return f". {with_verb(leaders, 'takes')} the lead" if new_leader else ""


def _changed_finish(before: Game, after: Game) -> Iterator[str]:
    """Yield a sentence if the game has reopened, has ended, or has another winner."""
    if before.over and not after.over:
        yield "The game is open again."
    elif after.over and not before.over and not after.rounds:
        yield "That ends the game."
    elif after.over and not before.over:
        yield f"That ends the game after {counted(len(after.rounds), 'round')}."
    elif after.over and before.winners and _winning_chairs(before) != _winning_chairs(after):
        yield f"The result changes. It was a win for {listed(before.winners)}."


def _winning_chairs(game: Game) -> set[int]:
    """Return the winners' chairs, which stay the same when a player is replaced."""
    return {game.seating.chairs.index(winner) for winner in game.winners}


def _changed_counting(before: Game, after: Game) -> Iterator[str]:
    """Yield sentences on the turns that a change has put beyond the game's finish, so
    that they no longer count, and on those that count again.
    """
    was, now = set(before.uncounted), set(after.uncounted)
    stopped = {
        (number, name) for number, name in now - was if name in before.sheet.row(number).begun_by
    }
    started = {
        (number, name) for number, name in was - now if name in after.sheet.row(number).begun_by
    }
    if stopped:
        yield f"Kept, but no longer counted: {_describe_turns(stopped)}."
    if started:
        yield f"Counted again: {_describe_turns(started)}."


def _changed_counting_of_added(before: Game, after: Game) -> Iterator[str]:
    """Yield sentences on the bonuses and penalties that a change has put beyond the
    game's finish, and on those that count again.
    """

    def describe(cells: Iterable[tuple[int, str]]) -> list[str]:
        """Return "Ann +25 in round 2" for each round and player that has added points."""
        return [
            f"{name} {points:+} in round {number}"
            for number, name in sorted(cells)
            if name in before.added_in_round(number)
            and (points := after.added_in_round(number).get(name))
        ]

    was, now = set(before.uncounted_added), set(after.uncounted_added)
    if stopped := describe(now - was):
        yield f"Added points that no longer count: {listed(stopped)}."
    if started := describe(was - now):
        yield f"Added points that count again: {listed(started)}."


def _describe_turns(turns: set[tuple[int, str]]) -> str:
    first, last = min(turns)[0], max(turns)[0]
    rounds = f"round {first}" if first == last else f"rounds {first} to {last}"
    return f"{counted(len(turns), 'turn')} in {rounds}"


def _changed_deal(before: Game, after: Game) -> Iterator[str]:
    """Yield a sentence if the round in progress has another dealer, or another player is due."""
    was, now = before.in_progress, after.in_progress
    if not (was and now and was.number == now.number):
        return
    if now.dealt_by != was.dealt_by and was.dealer in after.names:
        yield f"{now.dealt_by} now deals round {now.number}."
    asked = after.asking.names == now.waiting[:1]
    if asked and now.waiting[0] != was.waiting[0] and was.waiting[0] in after.names:
        yield f"It is now {now.waiting[0]}'s turn."
