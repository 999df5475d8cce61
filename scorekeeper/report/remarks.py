"""What a watchful scorer would point out, each thing once: when it becomes true."""

from scorekeeper.game.entries.amendments import RulesChanged
from scorekeeper.game.entries.arrivals import CameBack, Joined
from scorekeeper.game.entries.calls import Added
from scorekeeper.game.entries.moves import SatOut
from scorekeeper.game.names import Players, with_verb
from scorekeeper.game.phrases import listed
from scorekeeper.game.scoring import MOST_POINTS
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import Round
from scorekeeper.game.variants.red_dog.cards import Card
from scorekeeper.game.variants.red_dog.turns import cards_in
from scorekeeper.report.sentences import Line, Tone, offering


def warn_of_repeated_cards(game: Game, number: int, player: str) -> list[Line]:
    """Return a warning for each card of this turn that was also in another turn of the round."""
    return [
        Line(
            f"Warning: {card} was also in {other}'s turn in round {number}. "
            "Recorded anyway; fix whichever is wrong.",
            Tone.WARNING,
        )
        for card, other in cards_seen_twice(game, number, player)
    ]


def warn_of_impossible_round(game: Game, number: int) -> list[Line]:
    """Return a warning if a complete round can't have gone as it was entered."""
    why = game.why_impossible(number)
    warning = f"Warning, round {number}: {why} Recorded anyway; fix it if it is wrong."
    return [Line(warning, Tone.WARNING)] if why else []


def warn_of_bonuses_counted(before: Game) -> list[Line]:
    """Return a warning for points that are added after the bonuses have been settled."""
    warning = "The game's own bonuses are already counted, and need no adding."
    return [Line(warning, Tone.WARNING)] if before.settlement.bonuses else []


def offer_zeros_for_the_rest(game: Game) -> list[Line]:
    """Return an offer of 0 for those still to play, if the round's points already add up.

    There is none if one player has them all, since that may be a moon.
    """
    current, whole = game.in_progress, game.variant.round_total
    if current is None or not whole:
        return []
    scores = [won for won in current.points.values() if won]
    if sum(scores) != whole or len(scores) < 2:
        return []
    zeros = ", ".join(f"{name} 0" for name in game.in_sheet_order(current.waiting))
    return [offering(f"That makes {whole}. If the others got nothing", zeros)]


def announce_knock_outs(before: Game, after: Game) -> list[Line]:
    """Return a line for those who have just gone out, and one for those who are back in."""
    was, now = before.seating, after.seating
    changes = {
        "out": [name for name in now.out if name in was.chairs and name not in was.out],
        "back in": [name for name in was.out if name in now.still_in],
    }
    return [
        Line(f"{with_verb(names, 'is')} {how}.", Tone.NOTE)
        for how, names in changes.items()
        if names
    ]


def warn_of_missed_rounds(entry: Entry, before: Game, after: Game) -> list[Line]:
    """Return a warning for anyone who gains by missing rounds, in a game where the lowest total
    wins.

    It is given after an entry by which they join, return, sit out or win, with an offer to add
    points to make it fair.
    """
    if not after.rules.lowest_wins or after.named_winners:
        return []
    who = list(after.winners) if after.over and not before.over else []
    if isinstance(entry, Joined | CameBack | SatOut):
        who.append(entry.player)
    # Points that were added for them may have been meant to make up for it.
    who = [name for name in who if not (after.rules.charges_missed_rounds or after.added(name))]
    if isinstance(entry, RulesChanged):  # Playing on brings back those who were knocked out.
        who += before.seating.out
    totals, lines = after.totals, []
    for name in dict.fromkeys(who):
        missed = any(
            name not in each.dealt_in for each in after.rounds if each.turns and not each.extra
        )
        if name in after.seating.still_in and (missed or name in after.seating.sitting_out):
            warning = f"{with_verb(name, 'gets')} nothing for rounds not played"
            lines.append(Line(f"{warning}, and here the lowest total wins.", Tone.WARNING))
            worst = max(totals[each] for each in after.seating.still_in)
            if 0 < (gap := worst - totals[name]) <= MOST_POINTS:
                lines.append(offering(f"To level {name} with the worst total", f"add {name} {gap}"))
    return lines


def warn_if_still_out(entry: Added, after: Game) -> list[Line]:
    """Return a warning if a bonus takes a knocked-out player back under the limit, since they stay
    out.

    It offers to move the points to the round in which they went out, if that would have kept them
    in.
    """
    player, limit = entry.player, after.rules.out_at
    went_out = after.seating.out.get(player)
    if not (limit and went_out and after.totals[player] < limit):
        return []
    warning = f"{with_verb(player, 'stays')} out, since that was settled in round {went_out}."
    lines = [Line(warning, Tone.WARNING)]
    if after.rounds[went_out - 1].totals[player] + entry.points < limit:
        in_all = after.added_in_round(went_out).get(player, 0) + entry.points
        line = f"undo; fix {went_out} add {player} {in_all}"
        lines.append(offering(f"To count them in round {went_out} instead", line))
    return lines


def _have_reached(game: Game) -> Players:
    """Return the players who have reached the finishing score, while the round in which
    they did so is still being played.
    """
    current = game.in_progress
    return (
        game.rules.reached(game.seating.seated, game.totals)
        if current and not current.extra
        else ()
    )


def remarks(game: Game, before: Game | None = None) -> list[Line]:
    """Return remarks on the state of the game, such as that somebody can't be caught.

    Those that were already true of the game `before` are left out.
    """
    current, rules = game.in_progress, game.rules
    if current is None:
        return []
    same_round = before is not None and len(before.rounds) == current.number and not before.over
    said = []

    reached = _have_reached(game)
    if reached and not (before and reached == _have_reached(before)):
        said.append(
            f"{with_verb(reached, 'has')} reached {rules.to}. "
            f"Still to play: {listed(current.waiting)}."
        )
    elif not same_round and (close := could_reach(game)):
        said.append(f"{listed(close)} could reach {rules.to} this round.")
    elif not same_round and current.number == rules.rounds and current.number > 1:
        said.append("This is the last round.")

    leader = uncatchable_leader(game)
    if leader and not (before and leader == uncatchable_leader(before)):
        said.append(f"{leader} can't be caught.")

    lines = [Line(text, Tone.NOTE) for text in said]
    lines += [Line(each, Tone.WARNING) for each in game.variant.reminders(current.inputs)]
    return [each._replace(is_on_the_felt=True) for each in lines]


def cards_seen_twice(game: Game, number: int, player: str) -> list[tuple[Card, str]]:
    """Return each card of this turn that is also in another's in the round, with that player."""
    turns = game.sheet.row(number).turns
    return [
        (card, other)
        for other, turn in turns.items()
        for card in cards_in(turns[player])
        if other != player and card in cards_in(turn)
    ]


def _limited_round(game: Game) -> Round | None:
    """Return the round in progress, if there is a most that a turn can score."""
    return game.in_progress if game.rules.scoring.best_turn else None


def could_reach(game: Game) -> list[str]:
    """Return who would get to the agreed score with a good turn in this round of Red Dog."""
    current, to = _limited_round(game), game.rules.to
    if current is None or current.extra or to is None:
        return []
    totals, best = game.totals, game.rules.scoring.best_turn or 0
    return [player for player in current.waiting if totals[player] < to <= totals[player] + best]


def uncatchable_leader(game: Game) -> str | None:
    """Return the leader in Red Dog if no run of cards can now take the win away, or else None."""
    current, rules, totals = _limited_round(game), game.rules, game.totals
    leader, *level = game.leaders
    if current is None or level:
        return None
    if rules.to and not current.extra:
        alone = rules.reached(game.seating.seated, totals) == (leader,)
        return leader if alone and not could_reach(game) else None
    later_rounds = max((rules.rounds or 0) - current.number, 0)
    for rival in game.seating.seated:
        turns_left = later_rounds + 1 if rival in current.waiting else later_rounds
        best_total = totals[rival] + turns_left * (rules.scoring.best_turn or 0)
        if rival != leader and best_total >= totals[leader]:
            return None
    return leader
