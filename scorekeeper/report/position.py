"""Where the game stands, in words."""

from collections.abc import Iterator

from scorekeeper.game.entries.amendments import RulesChanged
from scorekeeper.game.names import Players, people_in, with_verb
from scorekeeper.game.phrases import counted, listed, verb
from scorekeeper.game.rules.declared import LEADERS, RULES, Rules, rules_that_apply
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import Round, contenders_after
from scorekeeper.game.table.state import Status
from scorekeeper.notation.rule_words import usual_game_name
from scorekeeper.notation.usual_games import HAND_NOTES

_SAID_APART = ("rounds", "to", "lowest_wins", "missed_rounds_average", "way", "scoring", "tiebreak")
_SKUNKS = {1: "skunked", 2: "double skunked"}


def describe_finish(rules: Rules) -> str:
    """Return when the game ends, in words such as "10 rounds" or "first to 5"."""
    if rules.scoring is TOTALS:
        return TOTALS.description
    if rules.rounds:
        return counted(rules.rounds, "round")
    if rules.to:
        return (
            f"first to {rules.to}" if rules.variant.is_a_race else f"until someone has {rules.to}"
        )
    return "" if rules.has_finish else "until you end it"


def describe_rules(rules: Rules) -> str:
    """Return a game's rules in one line, as they are read back to the table."""
    variant, finish = rules.variant, describe_finish(rules)
    best = RULES["lowest_wins"].words(rules.lowest_wins)
    tie = rules.tiebreak.description
    if variant.is_a_race and (rules.to or rules.scoring.best_turn):
        best = ""  # The finish says it.
    if rules.out_at or rules.named_winner:
        best = best if rules.lowest_wins and not rules.out_at else ""
    if rules.named_winner or (variant.adds_calls and not best and not rules.out_at):
        tie = ""  # There can't be one.
    values = rules.values
    applying = rules_that_apply(values)
    others = [
        RULES[name].describe(values[name])
        for name in RULES
        if name in applying and name not in _SAID_APART
    ]
    scoring = rules.scoring.description if rules.scoring.best_turn else ""
    free = "missed rounds are free" if rules.missed_rounds_average is False else ""
    said = [rules.playing, finish, best, scoring, *others, free, tie]
    text = " · ".join(filter(None, said))
    return text[0].upper() + text[1:]


def roll_call(players: Players) -> str:
    """Return "3 players: Ann, Bob, Cy", without "and", which could be part of a name."""
    return f"{len(players)} players: {', '.join(players)}"


def heading(game: Game) -> str:
    """Return where the game has got to, such as "Hearts, round 7 of 10 · Cy deals"."""
    current, rules = game.in_progress, game.rules
    if current is None:
        return "Game over"
    where = f"{rules.playing}, round {current.number}"
    if current.extra:
        where += ", tiebreak"
    elif rules.rounds:
        where += f" of {rules.rounds}"
    elif rules.to:
        where += f", first to {rules.to}" if rules.variant.is_a_race else f", to {rules.to}"
    elif rules.out_at:
        where += f", out at {rules.out_at}"
    return f"{where} · {describe_the_deal(game)}"


def describe_the_deal(game: Game) -> str:
    """Return who deals and what the hand needs, such as "Cy deals · pass left"."""
    current, cards = game.current(), game.asking.cards
    said = f"{current.dealt_by} deals" + (f" {counted(cards, 'card')}" if cards else "")
    note_for = HAND_NOTES.get(usual_game_name(game.rules.playing) or "")
    note = note_for(current.number, len(people_in(current.dealt_in))) if note_for else ""
    return f"{said} · {note}" if note else said


def describe_what_is_asked(game: Game) -> str:
    """Return "Bids from Ann, Bob." or "Next: Ann.", or "" if nobody in particular is due."""
    asking = game.asking
    if not asking.names:
        return ""
    return f"{asking.label}." if asking.step else f"Next: {asking.label}."


def absence(game: Game, player: str) -> str:
    """Return why a player is not playing: "left", "out" or "sitting out", or else ""."""
    if player not in game.seating.seated:
        return "left"
    if player in game.seating.out:
        return "out"
    return "sitting out" if player in game.seating.sitting_out and not game.over else ""


def with_absence(game: Game, player: str, label: str) -> str:
    return f"{label} ({why})" if (why := absence(game, player)) else label


def totals(game: Game) -> str:
    """Return everyone's total, best first, such as "Dee 5 · Ann 4 · Bob 2"."""
    said = []
    for _, name, total in game.standings:
        label = f"{name} {total} ({has})" if (has := carried(game, name)) else f"{name} {total}"
        said.append(with_absence(game, name, label))
    return " · ".join(said)


def carried(game: Game, player: str) -> str:
    """Return what a player carries into the next round, such as "2 bags", or ""."""
    return "" if game.over else game.variant.describe_carried(game.carried.get(player, 0))


def penalties(game: Game, player: str) -> str:
    """Return what a player has lost to penalties, such as "-100 for bags in round 4", or ""."""
    turns = {each.number: each.turns[player] for each in game.rounds if player in each.turns}
    lost = {at: cost for at, turn in turns.items() if (cost := game.variant.penalty_in(turn))}
    if not lost:
        return ""
    when = f"{verb(lost, 'round', 'rounds')} {listed(lost)}"
    return f"-{sum(lost.values())} for {game.variant.penalty_for} in {when}"


def notes_on(game: Game, player: str) -> str:
    """Return what is to be said beside a player's total, such as "bid 3, 2 bags"."""
    current, settled = game.in_progress, game.settlement
    missed = game.cost_of_missed_rounds(player)
    added, bonus = game.added(player) - missed, settled.bonus(player)
    one_deals = current and current.dealer == player != current.dealt_by
    notes = [
        absence(game, player),
        game.variant.standing_of(player, current.inputs) if current else "",
        carried(game, player),
        penalties(game, player) if game.over else "",
        f"{current.dealt_by} deals" if current and one_deals else "",
        f"{added:+} added" if added else "",
        f"{missed} for missed rounds" if missed else "",
        f"{game.totals[player] + bonus} with bonuses" if bonus else "",
        _SKUNKS.get(settled.skunks.get(player, 0), ""),
    ]
    return ", ".join(filter(None, notes))


def who_leads(game: Game) -> str:
    """Return "Ann leads on 5", or who is level on the best total."""
    leaders = game.leaders
    total = game.totals[leaders[0]]
    if len(leaders) == 1:
        return f"{with_verb(leaders, 'leads')} on {total}"
    return f"{'All' if leaders == game.seating.seated else listed(leaders)} are level on {total}"


def who_wins(game: Game) -> str:
    """Return "Ann wins", "Ann and Bob share the win" or "Nobody wins"."""
    winners = game.winners
    if len(winners) > 1:
        return f"{listed(winners)} share the win"
    return with_verb(winners or "Nobody", "wins")


def outcome(game: Game) -> str:
    return who_wins(game) if game.over else "Unfinished"


def describe_outcome(game: Game) -> str:
    """Return how the game was decided or, if it is not over, where it stands."""
    if current := game.in_progress:
        due = f"{heading(game)}."
        asking = game.asking
        if asking.step:
            due = " ".join([due, *asking.notes, f"{asking.label}."])
        elif asking.names:
            due = f"{heading(game)} · {asking.label} to play."
        return f"{describe_tiebreak(game, current)} {due}" if current.extra else due
    said = [_describe_result(game), *_describe_settlement(game)]
    if uncounted := len(game.uncounted):
        said.append(f"{counted(uncounted, 'later turn')} did not count.")
    if game.unplayed and game.winners and not game.named_winners:
        said.append(f"{listed(game.unplayed)} had no turn, and so can't win.")
    return " ".join(said)


def _describe_settlement(game: Game) -> Iterator[str]:
    """Yield sentences on the skunks, the bonuses, and the final score that they make."""
    settled, totals = game.settlement, game.totals
    for times, word in _SKUNKS.items():
        if losers := [name for name, each in settled.skunks.items() if each == times]:
            yield f"{with_verb(losers, 'is')} {word}."
    for name, bonuses in settled.bonuses.items():
        parts = listed(f"{points} for {what}" for what, points in bonuses.items())
        yield f"{with_verb(name, 'gets')} {parts}."
    if settled.bonuses:
        final = {name: totals[name] + settled.bonus(name) for at, name, _ in game.standings if at}
        first, second, *_ = final.values()
        margin = f"a margin of {first - second}" if first > second else "and the win stands"
        scores = ", ".join(f"{name} {each}" for name, each in final.items())
        yield f"Final score: {scores}, {margin}."


def who_could_play_off(game: Game) -> Players:
    """Return the players who share the win and could play it off, or nobody if they can't."""
    if len(game.winners) < 2 or game.sheet.ended or game.rules.scoring is TOTALS:
        return ()
    extra = game.after(RulesChanged({"tiebreak": LEADERS})).in_progress
    return extra.contenders if extra else ()


def describe_tiebreak(game: Game, extra: Round) -> str:
    """Return why this extra round is being played, and by whom."""
    who = "They play" if set(extra.dealt_in) <= set(extra.contenders) else "Everyone plays"
    another = "another" if game.rounds[extra.number - 2].extra else "an"
    return f"{_describe_tie(game, extra)}. {who} {another} extra round."


def _describe_tie(game: Game, extra: Round) -> str:
    """Return who tied, on what and in which round, to bring about this extra round."""
    previous, names, rules = game.rounds[extra.number - 2], listed(extra.contenders), game.rules
    if rules.to and rules.variant.has_claims and not previous.extra:
        return f"{names} reached {rules.to} in round {previous.number}"
    total = previous.totals.get(extra.contenders[0], 0)
    return f"{names} tied on {total} in round {previous.number}"


def _describe_result(game: Game) -> str:
    """Return who won a game that is over, with how many points, and why it ended."""
    if game.named_winners:
        return f"{who_wins(game)}, as named by the table."
    if not game.rounds:
        return "Ended before a round was complete, so nobody wins."
    if not game.winners:
        return "Nobody who is still at the table had a turn, so nobody wins."
    win = f"{who_wins(game)} with {counted(game.totals[game.winners[0]], 'point')}"
    rounds, extra, rules = len(game.rounds), len(game.deciding_rounds), game.rules
    if rules.scoring is TOTALS:
        return f"{win}."
    if game.status is Status.ENDED:
        return f"Ended early, after {counted(rounds, 'round')}. {win}."
    if gone := _contenders_who_left(game):
        return f"{win}, as {listed(gone)} left before the extra round."
    if extra:
        tie = _describe_tie(game, game.rounds[-extra])
        return f"{tie}. {win} after {counted(extra, 'extra round')}."
    if rules.out_at:
        how = (
            "as the last one in" if game.seating.still_in else "as the lowest of the last to go out"
        )
        return f"{win}, {how}, after {counted(rounds, 'round')}."
    if lost := rules.have_lost(game.seating.seated, game.totals):
        return f"{win}, as {listed(lost)} fell to {rules.lose_at} in round {rounds}."
    if reached := rules.reached(game.seating.seated, game.totals):
        who = "having" if set(game.winners) <= set(reached) else f"as {listed(reached)}"
        return f"{win}, {who} reached {rules.to} in round {rounds}."
    if rounds == 1 and not game.variant.has_claims:  # A spreadsheet's one row may be the totals.
        return f"{win}."
    return f"{win} after {counted(rounds, 'round')}."


def _contenders_who_left(game: Game) -> list[str]:
    """The contenders who left instead of playing off."""
    tied = contenders_after(game.rounds[-1], game.sheet)
    return [player for player in tied if player not in game.seating.seated]
