"""The answer to an entry: what was recorded, what it changed and what comes next."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from scorekeeper.game.entries.amendments import Ended, Noted, Replaced, RulesChanged, WinnersNamed
from scorekeeper.game.entries.arrivals import Arrival, CameBack, Joined
from scorekeeper.game.entries.bids import Answered, AnswersFixed, BidsMade, TricksCounted
from scorekeeper.game.entries.calls import Added, AddedFixed, Called, Closed
from scorekeeper.game.entries.moves import Dealt, Left, Misdealt, Reseated, SatOut
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored
from scorekeeper.game.names import members, with_verb
from scorekeeper.game.phrases import counted, listed, verb
from scorekeeper.game.rules.declared import RULES
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Entry, Move, Redo, Undo
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import Round
from scorekeeper.game.variants.red_dog.turns import HIT, verdict
from scorekeeper.notation.lines import write_entry
from scorekeeper.report import bids, new_game, position
from scorekeeper.report.consequences import consequences
from scorekeeper.report.remarks import (
    announce_knock_outs,
    offer_zeros_for_the_rest,
    remarks,
    warn_if_still_out,
    warn_of_bonuses_counted,
    warn_of_impossible_round,
    warn_of_missed_rounds,
    warn_of_repeated_cards,
)
from scorekeeper.report.sentences import Line, Tone, offering

Sentences = Iterable[Line | str]
Play = Played | Scored | Called | Answered


def reply(before: Game, after: Game) -> list[Line]:
    """Return all that is said after an entry: what it recorded and changed, and any warnings.

    The final result and the next player are left out, as each front end shows those in its own way.
    """
    if after.revision == before.revision:
        return [Line("The sheet already says that, so nothing changes.")]
    if after.revision > before.revision + 1:  # one entry in the place of another
        undone = before.after(after.log[before.revision])
        return confirm(undone.log[-1], before, undone) + reply(undone, after)
    entry = after.log[-1]
    lines = confirm(entry, before, after)
    if not isinstance(entry, Play | Closed | Ended):
        lines += consequences(before, after)
    if done := _round_completed(entry, after):
        if after.variant.works_out_points:
            lines += bids.results_of(after, done)
        # The felt has the last turn's cards in its place, and says nothing of a missed round.
        is_on_the_felt = not (isinstance(entry, Played) or done.number in after.missed_rounds)
        lines.append(Line(round_summary(after, done), is_on_the_felt=is_on_the_felt))
        lines += warn_of_impossible_round(after, done.number)
        if not after.over:
            lines.append(Line(position.totals(after), Tone.POSITION))
    elif isinstance(entry, Scored):
        lines += offer_zeros_for_the_rest(after)
    lines += announce_knock_outs(before, after) + warn_of_missed_rounds(entry, before, after)
    current, was = after.in_progress, before.in_progress
    if current and (was is None or (was.number, was.extra) != (current.number, current.extra)):
        if current.extra and not current.turns:
            lines.append(
                Line(position.describe_tiebreak(after, current), Tone.NOTE, is_on_the_felt=True)
            )
            lines += _announce_contenders_back(before, current)
        lines.append(Line(position.heading(after), Tone.POSITION))
    return lines + remarks(after, before)


def confirm(entry: Entry, before: Game, after: Game) -> list[Line]:
    """Return the lines that confirm this kind of entry, without its side effects."""
    said = REPLIES[type(entry)](entry, before, after)
    return [Line(each) if isinstance(each, str) else each for each in said]


def _round_completed(entry: Entry, game: Game) -> Round | None:
    """Return the round that this entry has just completed, or None."""
    if not isinstance(entry, Play | Closed | Move):
        return None
    # It may be gone: an extra round is called off when a contender leaves.
    complete = (each for each in game.rounds if not each.waiting)
    return next((each for each in complete if each.number == entry.round), None)


def _announce_contenders_back(before: Game, extra: Round) -> list[Line]:
    """Return a line naming the contenders who were sitting out, and are now in the extra round."""
    back = [name for name in extra.contenders if name in before.seating.sitting_out]
    return [Line(f"{with_verb(back, 'is')} dealt in again.", Tone.NOTE)] if back else []


def last_entry(game: Game) -> str | None:
    """Return "Last entry: ..." for a game that is resumed, or None if it has no entry.

    A turn can be saved an instant before a crash, so its answer may never have been seen.
    """
    if game.log and isinstance(game.log[-1], Undo):
        back_to = f", back to {_entry_with_round(game.in_force[-1], game)}" if game.in_force else ""
        return f"Last entry: undo{back_to}"
    return f"Last entry: {_entry_with_round(game.in_force[-1], game)}" if game.in_force else None


def _entry_with_round(entry: Entry, game: Game) -> str:
    line = write_entry(entry, game).removesuffix(",")
    return f"{line} (round {entry.round})" if isinstance(entry, Play) else line


def points_given(game: Game, points: Mapping[str, int]) -> str:
    return game.variant.describe_points(points, tuple(game.names))


def describe_round(game: Game, number: int) -> list[str]:
    """Return sentences on who got what in a round, and why."""
    turns = game.turns(number)
    if not turns:
        return [f"Round {number} has no points yet."]
    reasons = [game.variant.describe_turn(turn) for turn in turns.values()]
    said = [f"Round {number}: {points_given(game, game.points_in_round(number))}."]
    if game.variant.works_out_points:
        said += [f"{reason}." for reason in reasons if reason]
    return [*said, *filter(None, [game.why_impossible(number)])]


def round_summary(game: Game, done: Round) -> str:
    summary = f"Round {done.number}: {points_given(game, done.points)}."
    if game.variant.works_out_points:  # Each result has been given already.
        summary = f"That was round {done.number}."
    if costs := game.missed_rounds.get(done.number):
        summary += f" {with_verb(list(costs), 'gets')} {done.missed.cost} for missing it."
    leading = not (game.variant.has_claims or game.over)
    return f"{summary} {position.who_leads(game)}." if leading else summary


def _confirm_turn(entry: Played, before: Game, after: Game) -> Sentences:
    """Yield a turn's verdict and the player's new total, and a warning of any repeated card."""
    player, total = entry.player, before.totals[entry.player]
    if points := after.points_in_round(entry.round)[player]:
        yield Line(
            f"{verdict(entry.turn)} {player} +{points}, now on {total + points}.", Tone.MATCH
        )
    else:
        yield Line(f"{verdict(entry.turn)} {with_verb(player, 'stays')} on {total}.", Tone.MISS)
    yield from warn_of_repeated_cards(after, entry.round, player)


def _confirm_points(entry: Scored | Called, _: Game, after: Game) -> Sentences:
    if after.rounds[entry.round - 1].waiting:
        for player, points in entry.points.items():
            yield Line(f"{player} {points:+}, now on {after.totals[player]}.", Tone.MATCH)


def describe_correction(number: int, before: Game, after: Game) -> str:
    """Return what a correction changed in a round, such as "Round 2, Ann: 0 → 1." """
    was, now = before.turns(number), after.turns(number)
    old, new = before.points_in_round(number), after.points_in_round(number)

    def describe(turn: Turn) -> str:
        return after.variant.describe_turn(turn) or str(turn.figure)

    changes = [
        f"{name}: {old.get(name, 0)} → {new[name]}"
        if old.get(name) != new[name]
        else f"{name}: {describe(was[name])} → {describe(now[name])}"
        for name in now
        if now[name] != was.get(name)
    ]
    return f"Round {number}, {'; '.join(changes) or 'no change'}."


def _confirm_fix(entry: Fixed, before: Game, after: Game) -> Sentences:
    """Return what a corrected turn changed, and a warning of any repeated card."""
    return [
        describe_correction(entry.round, before, after),
        *warn_of_repeated_cards(after, entry.round, entry.player),
    ]


def _confirm_added_fix(entry: AddedFixed, before: Game, _: Game) -> Sentences:
    was = before.added_in_round(entry.round).get(entry.player, 0)
    when = f"Round {entry.round}" if entry.round else "Before round 1"
    return [f"{when}, added for {entry.player}: {was} → {entry.points}."]


def _describe_seat(entry: Joined | CameBack, game: Game) -> str:
    """Return from which round a player who joins or returns plays, where, and on what total."""
    player, seated = entry.player, game.seating.seated
    plays_now = player in game.rounds[entry.round - 1].waiting
    first_round = entry.round if plays_now else entry.round + 1
    why = ""
    if missed := [costs for costs in game.missed_rounds.values() if player in costs]:
        cost = game.cost_of_missed_rounds(player)
        why = f": {cost} for {counted(len(missed), 'missed round')}, at the table's average"
    if game.rules.charges_missed_rounds and not plays_now:
        why += f". Round {entry.round} will cost its average"
    return (
        f"from round {first_round}, seated after {seated[seated.index(player) - 1]}, "
        f"on {counted(game.totals[player], 'point')}{why}"
    )


def _confirm_join(entry: Joined, before: Game, after: Game) -> Sentences:
    """Yield where a newcomer sits, and offer a returning player their old chair."""
    yield f"{with_verb(entry.player, 'joins')} {_describe_seat(entry, after)}."
    if entry.player in before.seating.chairs and after.seating.chairs != before.seating.chairs:
        yield offering(f"For the chair that {entry.player} had", f"undo; back {entry.player}")
    yield from _describe_the_new_run(entry, before, after)


def _confirm_back(entry: CameBack, before: Game, after: Game) -> Sentences:
    yield f"{with_verb(entry.player, 'is')} back {_describe_seat(entry, after)}."
    yield from _describe_the_new_run(entry, before, after)


def _describe_the_new_run(entry: Arrival, before: Game, after: Game) -> Sentences:
    """Yield what one more player does to the cards that can be dealt."""
    if entry.card_run:
        said = f"For so many, the deal goes {RULES['card_run'].meaning(entry.card_run)}."
        if after.rules.rounds != before.rules.rounds:
            said += f" The game now has {after.rules.rounds} rounds, not {before.rules.rounds}."
        yield Line(said, Tone.NOTE)
    yield from new_game.advice_for_table(after)


def _confirm_leave(entry: Left, before: Game, after: Game) -> Sentences:
    """Yield that a player has left, and offer sitting out instead."""
    player, points = entry.player, counted(after.totals[entry.player], "point")
    yield f"{with_verb(player, 'leaves')} with {points}, and can no longer win."
    if player in before.seating.playing and player not in before.current().contenders:
        yield offering(f"To keep {player}'s place and chance of winning", f"undo; sitout {player}")


def _confirm_sitout(entry: SatOut, _: Game, after: Game) -> Sentences:
    """Yield that a player sits out, and how to deal them in again."""
    player, points = entry.player, counted(after.totals[entry.player], "point")
    yield f"{with_verb(player, 'sits')} out on {points}, and can still win."
    if after.rules.charges_missed_rounds:
        yield "Each round that they miss costs its average."
    if not after.over and player in after.seating.sitting_out:
        yield Line(f'To deal them in again, type "back {player}".', Tone.TYPING)


def _confirm_misdeal(entry: Misdealt, before: Game, after: Game) -> Sentences:
    current = before.current()
    void = counted(len(current.turns), "turn")
    if current.inputs.by_step:
        first_step, answers = next(iter(current.inputs.by_step.items()))
        void = counted(len(answers), first_step.removesuffix("s"))
    again = f" {after.in_progress.dealt_by} deals again." if after.in_progress else ""
    return [f"Misdeal: {void} of round {entry.round} voided.{again}"]


def _confirm_dealer(entry: Dealt, before: Game, _: Game) -> Sentences:
    return ["The turns already taken stand."] if before.current().turns else []


def _confirm_rules(entry: RulesChanged, before: Game, after: Game) -> Iterator[Line | str]:
    """Yield the rules as they now are, and what the change does to the game so far."""
    was, now = before.rules, after.rules
    yield f"The rules are now: {position.describe_rules(now)}."
    if entry.more and not before.over:
        yield f"That makes it longer: this is round {len(after.rounds)} of {now.rounds}."
    yield from new_game.rule_hints(entry.changes, now)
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
    if now.variant.advice(after.seating.playing) != was.variant.advice(before.seating.playing):
        yield from new_game.advice_for_table(after)


def _confirm_replace(entry: Replaced, *_: Game) -> Sentences:
    """Return who takes whose seat, or what a team is now called."""
    if len(members(entry.player)) > 1:
        return [f"{with_verb(entry.player, 'is')} now {entry.by}, with the same points."]
    return [f"{with_verb(entry.by, 'takes')} {entry.player}'s seat and points in this game."]


def _confirm_end(_: Ended, __: Game, after: Game) -> Sentences:
    """Yield that the game stops and, if the points give no winner, how to name one."""
    yield "The game stops here."
    if not (after.winners or after.variant.refereed):
        yield Line('If somebody won, type "winner" and the name.', Tone.TYPING)


def _list_entries(word: str, entries: Iterable[Entry], game: Game) -> Sentences:
    return [f"{word}: {_entry_with_round(entry, game)}." for entry in entries]


# Each is given the entry, and the game before and after it.
REPLIES: dict[type[Entry], Callable[[Any, Game, Game], Sentences]] = {
    Played: _confirm_turn,
    Scored: _confirm_points,
    Called: _confirm_points,
    BidsMade: bids.confirm_answers,
    TricksCounted: bids.confirm_answers,
    AnswersFixed: bids.confirm_correction,
    Closed: lambda *_: [],
    Added: lambda entry, before, after: [
        f"{entry.player} {entry.points:+}, outside the turns.",
        *warn_if_still_out(entry, after),
        *warn_of_bonuses_counted(before),
    ],
    AddedFixed: _confirm_added_fix,
    Fixed: _confirm_fix,
    Restated: lambda entry, before, after: [
        describe_correction(entry.round, before, after),
        *warn_of_impossible_round(after, entry.round),
    ],
    Joined: _confirm_join,
    Left: _confirm_leave,
    SatOut: _confirm_sitout,
    CameBack: _confirm_back,
    Reseated: lambda _, __, after: [f"The seats are now {', '.join(after.seating.seated)}."],
    Dealt: _confirm_dealer,
    Misdealt: _confirm_misdeal,
    RulesChanged: _confirm_rules,
    Replaced: _confirm_replace,
    Noted: lambda entry, *_: [f"Noted: {entry.text}"],
    Ended: _confirm_end,
    WinnersNamed: lambda _, __, after: [f"{position.who_wins(after)}."],
    Undo: lambda undo, before, _: _list_entries(
        "Undone", before.in_force[::-1][: undo.times], before
    ),
    Redo: lambda redo, _, after: _list_entries("Redone", after.in_force[-redo.times :], after),
}
