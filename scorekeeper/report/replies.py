"""The answer to an entry: what was recorded, what it changed and what comes next."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from scorekeeper.game.entries.amendments import Ended, Noted, Replaced, RulesChanged
from scorekeeper.game.entries.calls import Added, Called, Closed
from scorekeeper.game.entries.moves import CameBack, Dealt, Joined, Left, Misdealt, Reseated, SatOut
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored
from scorekeeper.game.phrases import counted, listed, verb
from scorekeeper.game.reddog.claims import announce
from scorekeeper.game.reddog.variant import HIT, CardTurn
from scorekeeper.game.rules.declared import Entering
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Entry, Move, Redo, Undo
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import Round
from scorekeeper.notation.lines import write_entry
from scorekeeper.notation.turn_words import write_turn
from scorekeeper.report import position
from scorekeeper.report.consequences import consequences
from scorekeeper.report.remarks import (
    knocked_out,
    remarks,
    repeated_cards,
    unearned_lead,
    wrong_sum,
)
from scorekeeper.report.sentences import Line, Tone, offering

Said = Iterable[Line | str]


def reply(before: Game, after: Game) -> list[Line]:
    """Everything but the result or the next player, which each front end shows in its own way."""
    if after.revision == before.revision:
        return [Line("The sheet already says that, so nothing changes.")]
    if after.revision > before.revision + 1:  # one entry in the place of another
        undone = before.after(after.log[before.revision])
        return answer(undone.log[-1], before, undone) + reply(undone, after)
    entry = after.log[-1]
    lines = answer(entry, before, after)
    if not isinstance(entry, Played | Scored | Called | Closed | Ended):
        lines += consequences(before, after)
    if done := _round_completed(entry, after):
        lines += [Line(round_summary(after, done)), *wrong_sum(after, done.number)]
        lines += [] if after.over else [Line(position.totals(after), Tone.POSITION)]
    lines += knocked_out(before, after) + unearned_lead(entry, before, after)
    current, was = after.in_progress, before.in_progress
    if current and (was is None or (was.number, was.extra) != (current.number, current.extra)):
        if current.extra and not current.turns:
            lines.append(Line(position.tie(after, current), Tone.NOTE))
            lines += _brought_back(before, current)
        lines.append(Line(position.heading(after), Tone.POSITION))
    return lines + remarks(after, before)


def answer(entry: Entry, before: Game, after: Game) -> list[Line]:
    said = REPLIES[type(entry)](entry, before, after)
    return [Line(each) if isinstance(each, str) else each for each in said]


def _round_completed(entry: Entry, game: Game) -> Round | None:
    if not isinstance(entry, Played | Scored | Called | Closed | Move):
        return None
    # It may be gone: an extra round is called off when a contender leaves.
    complete = (each for each in game.rounds if not each.waiting)
    return next((each for each in complete if each.number == entry.round), None)


def _brought_back(before: Game, extra: Round) -> list[Line]:
    back = [name for name in extra.contenders if name in before.seating.sitting_out]
    return (
        [Line(f"{listed(back)} {verb(back, 'is', 'are')} dealt in again.", Tone.NOTE)]
        if back
        else []
    )


def last_entry(game: Game) -> str | None:
    """A turn can be saved an instant before a crash, so resuming always shows the last one."""
    if game.log and isinstance(game.log[-1], Undo):
        back_to = f", back to {_recalled(game.in_force[-1], game)}" if game.in_force else ""
        return f"Last entry: undo{back_to}"
    return f"Last entry: {_recalled(game.in_force[-1], game)}" if game.in_force else None


def _recalled(entry: Entry, game: Game) -> str:
    line = write_entry(entry, game).removesuffix(",")
    return f"{line} (round {entry.round})" if isinstance(entry, Played | Scored | Called) else line


def verdict(turn: Turn) -> str:
    outcome = "Match" if turn.figure else "No match"
    if not isinstance(turn, CardTurn):
        return f"{outcome}."
    return announce(turn.target, turn.card) if turn.card else f"{outcome} against {turn.target}."


def points_given(game: Game, points: Mapping[str, int]) -> str:
    """Return who got what, in words: "Ann and Bob scored", or "Ann 13, Bob 0"."""
    scorers = {name: won for name, won in points.items() if won}
    if game.rules.entering is not Entering.CARDS:
        if game.rules.entering is Entering.ONE_SCORER and scorers:
            points = scorers
        return ", ".join(f"{name} {points[name]}" for name in game.in_sheet_order(points))
    names = [name if won == 1 else f"{name} (+{won})" for name, won in scorers.items()]
    if len(scorers) == 1 and len(points) > 1:
        return f"{names[0]} scored, and nobody else"
    return f"{listed(names or ['nobody'])} scored"


def round_summary(game: Game, done: Round) -> str:
    summary = f"Round {done.number}: {points_given(game, done.points)}."
    leading = not (game.rules.refereed or game.over)
    return f"{summary} {position.who_leads(game)}." if leading else summary


def _played(entry: Played, before: Game, after: Game) -> Said:
    player, total = entry.player, before.totals[entry.player]
    if points := after.points_in_round(entry.round)[player]:
        yield Line(
            f"{verdict(entry.turn)} {player} +{points}, now on {total + points}.", Tone.MATCH
        )
    else:
        yield Line(f"{verdict(entry.turn)} {player} stays on {total}.", Tone.MISS)
    yield from repeated_cards(after, entry.round, player)


def _scored(entry: Scored | Called, _: Game, after: Game) -> Said:
    if after.rounds[entry.round - 1].waiting:
        for player, points in entry.points.items():
            yield Line(f"{player} {points:+}, now on {after.totals[player]}.", Tone.MATCH)


def corrected(number: int, before: Game, after: Game) -> str:
    was, now = before.turns(number), after.turns(number)
    old, new = before.points_in_round(number), after.points_in_round(number)
    changes = [
        f"{name}: {old.get(name, 0)} → {new[name]}"
        if old.get(name) != new[name]
        else f"{name}: {write_turn(was[name])} → {write_turn(now[name])}"
        for name in now
        if now[name] != was.get(name)
    ]
    return f"Round {number}, {'; '.join(changes) or 'no change'}."


def _fixed(entry: Fixed, before: Game, after: Game) -> Said:
    return [
        corrected(entry.round, before, after),
        *repeated_cards(after, entry.round, entry.player),
    ]


def _seat(entry: Joined | CameBack, game: Game) -> str:
    player, seated = entry.player, game.seating.seated
    first_round = entry.round + (player not in game.rounds[entry.round - 1].waiting)
    return (
        f"from round {first_round}, seated after {seated[seated.index(player) - 1]}, "
        f"on {counted(game.totals[player], 'point')}"
    )


def _joined(entry: Joined, before: Game, after: Game) -> Said:
    yield f"{entry.player} joins {_seat(entry, after)}."
    if entry.player in before.seating.chairs and after.seating.chairs != before.seating.chairs:
        yield offering(f"For the chair that {entry.player} had", f"undo; back {entry.player}")
    yield from position.short_stock(after)


def _left(entry: Left, before: Game, after: Game) -> Said:
    player = entry.player
    yield f"{player} leaves with {counted(after.totals[player], 'point')}, and can no longer win."
    if player in before.seating.playing and player not in before.current().contenders:
        yield offering(f"To keep {player}'s place and chance of winning", f"undo; sitout {player}")


def _sat_out(entry: SatOut, _: Game, after: Game) -> Said:
    player = entry.player
    yield f"{player} sits out on {counted(after.totals[player], 'point')}, and can still win."
    if not after.over and player in after.seating.sitting_out:
        yield Line(f'To deal them in again, type "back {player}".', Tone.TYPING)


def _misdealt(entry: Misdealt, before: Game, after: Game) -> Said:
    void = counted(len(before.current().turns), "turn")
    again = f" {after.in_progress.dealer} deals again." if after.in_progress else ""
    return [f"Misdeal: {void} of round {entry.round} voided.{again}"]


def _dealt(entry: Dealt, before: Game, _: Game) -> Said:
    return ["The turns already taken stand."] if before.current().turns else []


def _rules_changed(entry: RulesChanged, before: Game, after: Game) -> Iterator[Line | str]:
    was, now = before.rules, after.rules
    yield f"The rules are now: {position.terms(now)}."
    if entry.more and not before.over:
        yield f"That makes it longer: this is round {len(after.rounds)} of {now.rounds}."
    yield from position.doubts(entry.changes, now)
    if (now.scoring.best_turn or 0) > (was.scoring.best_turn or 0):
        bare = [each.number for each in after.rounds for turn in each.turns.values() if turn == HIT]
        if bare:
            numbers = list(dict.fromkeys(bare))
            yield Line(
                f"{len(bare)} {verb(bare, 'match has', 'matches have')} no target, in "
                f"{verb(numbers, 'round', 'rounds')} {listed(numbers)}, and can't be rescored. "
                "Each stays at 1 point unless you fix it.",
                Tone.WARNING,
            )
    if now.lowest_wins != was.lowest_wins and not after.over and any(after.totals.values()):
        yield f"{position.who_leads(after)}."
    if now.cards != was.cards:
        yield from position.short_stock(after)


def _stepped(word: str, entries: Iterable[Entry], game: Game) -> Said:
    return [f"{word}: {_recalled(entry, game)}." for entry in entries]


# Each is given the entry, and the game before and after it.
REPLIES: dict[type[Entry], Callable[[Any, Game, Game], Said]] = {
    Played: _played,
    Scored: _scored,
    Called: _scored,
    Closed: lambda *_: [],
    Added: lambda entry, *_: [f"{entry.player} {entry.points:+}, outside the turns."],
    Fixed: _fixed,
    Restated: lambda entry, before, after: [
        corrected(entry.round, before, after),
        *wrong_sum(after, entry.round),
    ],
    Joined: _joined,
    Left: _left,
    SatOut: _sat_out,
    CameBack: lambda entry, _, after: [f"{entry.player} is back {_seat(entry, after)}."],
    Reseated: lambda _, __, after: [f"The seats are now {', '.join(after.seating.seated)}."],
    Dealt: _dealt,
    Misdealt: _misdealt,
    RulesChanged: _rules_changed,
    Replaced: lambda entry, *_: [
        f"{entry.by} takes {entry.player}'s seat and points in this game."
    ],
    Noted: lambda entry, *_: [f"Noted: {entry.text}"],
    Ended: lambda *_: ["The game stops here."],
    Undo: lambda undo, before, _: _stepped("Undone", before.in_force[::-1][: undo.times], before),
    Redo: lambda redo, _, after: _stepped("Redone", after.in_force[-redo.times :], after),
}
