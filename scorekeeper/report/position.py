"""Where the game stands, in words."""

from scorekeeper.game.entries.amendments import RulesChanged
from scorekeeper.game.names import Players
from scorekeeper.game.phrases import counted, listed, verb
from scorekeeper.game.reddog.variant import stock_size
from scorekeeper.game.rules.declared import LEADERS, RULES, Entering, Rules
from scorekeeper.game.rules.kinds import Values
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import Round, contenders_after
from scorekeeper.game.table.state import Status
from scorekeeper.notation.rule_words import usual_game_name, usual_rules, write_rule_values
from scorekeeper.notation.usual_games import USUAL_RULES
from scorekeeper.report.examples import examples
from scorekeeper.report.sentences import Line, Tone, offering
from scorekeeper.storage.gamefile import Stored


def _is_a_race(rules: Rules) -> bool:
    """Return whether reaching the agreed score is what wins, and not just what stops the game."""
    return rules.refereed or (rules.as_you_go and not rules.lowest_wins)


def finish(rules: Rules) -> str:
    if rules.scoring is TOTALS:
        return TOTALS.description
    if rules.rounds:
        return counted(rules.rounds, "round")
    if rules.to:
        return f"first to {rules.to}" if _is_a_race(rules) else f"until someone has {rules.to}"
    return "" if rules.has_finish else "until you end it"


def terms(rules: Rules) -> str:
    """Those rules that every game has, and then any others that this one does."""
    others = [
        RULES[name].description.format(value)
        for name, value in rules.values.items()
        if value != RULES[name].default
    ]
    if rules.refereed:
        said = [finish(rules), rules.scoring.description, rules.tiebreak.description, *others]
    elif rules.to and _is_a_race(rules):
        said = [rules.playing, finish(rules), *others]
    else:
        best = "" if rules.out_at else RULES["lowest_wins"].words(rules.lowest_wins)
        said = [rules.playing, finish(rules), best, *others, rules.tiebreak.description]
    text = " · ".join(filter(None, said))
    return text[0].upper() + text[1:]


def roll_call(players: Players) -> str:
    """With commas alone, so that a team such as "Dad and Tom" shows as one."""
    return f"{len(players)} players: {', '.join(players)}"


def opening(stored: Stored, set_aside: str | None, last: Rules | None = None) -> list[Line]:
    """`last` is how the game began of which this is a rematch."""
    game = stored.game
    players, dealer, rules = game.setup
    lines = [Line(f"Game {stored.id}, {roll_call(players)}.", Tone.HEADING), Line(terms(rules))]
    lines += changed_rules(rules, last)
    if not rules.refereed:
        line, purpose = next(iter(examples(game).items()))
        lines.append(Line(f'Type something like "{line}", {purpose}.', Tone.TYPING))
        lines.append(Line(f"{dealer} deals.", Tone.POSITION))
    else:
        lines.append(Line(f"{dealer} deals. {game.next_player} plays first."))
        lines += short_stock(game)
        lines += [] if last else _named_like_a_game(players)
    if set_aside:
        kept = f'Game {set_aside} is kept: "scorekeeper resume {set_aside}" goes back to it.'
        lines.append(Line(kept, Tone.TYPING))
    return lines


def _named_like_a_game(players: Players) -> list[Line]:
    """As after "Ann Bob Hearts", or "Ann and Bob gin rummy"."""
    for player in players:
        if game := usual_game_name(player) or usual_game_name(player.partition(" ")[2]):
            remedy = f'To play {game}, start again and put "playing" in front of it.'
            return [Line(f"This is Red Dog, with a player called {player}. {remedy}", Tone.TYPING)]
    return []


def doubts(asked: Values, rules: Rules) -> list[Line]:
    """A game that was named after "playing" may have been meant to bring its rules."""
    if rules.refereed or "playing" not in asked:
        return []
    if usual := usual_rules(rules.playing):
        differs = any(
            rules.values[name] != usual[name] for name in usual.keys() - {"playing", "tiebreak"}
        )
        purpose = f"For the usual rules ({USUAL_RULES[usual['playing']]})"
        wanted = differs and not asked.keys() >= usual.keys()
        return [offering(purpose, f"rules {usual['playing']}")] * wanted
    wanted = not rules.lowest_wins and "lowest_wins" not in asked
    return [offering("If the lowest total is the best", "lowest wins")] * wanted


def changed_rules(rules: Rules, last: Rules | None) -> list[Line]:
    if last is None or last == rules or last.scoring is TOTALS:
        return []
    names = [name for name, value in rules.values.items() if value != last.values[name]]
    now, then = (
        write_rule_values({name: each.values[name] for name in names}) for each in (rules, last)
    )
    return [Line(f"Not as the last game began: {now}, where that had {then}.", Tone.WARNING)]


def short_stock(game: Game) -> list[Line]:
    players = len(game.seating.playing)
    stock = stock_size(players, game.rules.cards)
    if not game.rules.refereed or stock >= players:
        return []
    warning = f"The stock will run out after {counted(stock, 'turn')} of each round."
    return [Line(f"{warning} The dealer will be reminded.", Tone.WARNING)]


def heading(game: Game) -> str:
    """Round 7 of 10 · Cy deals"""
    current, rules = game.in_progress, game.rules
    if current is None:
        return "Game over"
    where = (
        f"Round {current.number}" if rules.refereed else f"{rules.playing}, round {current.number}"
    )
    if current.extra:
        where += ", tiebreak"
    elif rules.rounds:
        where += f" of {rules.rounds}"
    elif rules.to:
        where += f", first to {rules.to}" if _is_a_race(rules) else f", to {rules.to}"
    elif rules.out_at:
        where += f", out at {rules.out_at}"
    return f"{where} · {current.dealer} deals"


def absence(game: Game, player: str) -> str:
    if player not in game.seating.seated:
        return "left"
    if player in game.seating.out:
        return "out"
    return "sitting out" if player in game.seating.sitting_out and not game.over else ""


def with_absence(game: Game, player: str, label: str) -> str:
    return f"{label} ({why})" if (why := absence(game, player)) else label


def totals(game: Game) -> str:
    """Dee 5 · Ann 4 · Bob 2"""
    rows = game.standings
    return " · ".join(with_absence(game, name, f"{name} {total}") for _, name, total in rows)


def who_leads(game: Game) -> str:
    leaders = game.leaders
    who = "All" if leaders == game.seating.seated else listed(leaders)
    return f"{who} {verb(leaders, 'leads', 'are level')} on {game.totals[leaders[0]]}"


def who_wins(game: Game) -> str:
    winners = game.winners
    return (
        f"{listed(winners)} {verb(winners, 'wins', 'share the win')}" if winners else "Nobody wins"
    )


def outcome(game: Game) -> str:
    return who_wins(game) if game.over else "Unfinished"


def who_is_due(game: Game) -> str:
    """Return whom the next line is about, as the prompt labels it.

    In a round of figures that is everyone, in the sheet's order until the round has begun.
    """
    current = game.current()
    match game.rules.entering:
        case Entering.CARDS:
            return current.waiting[0]
        case Entering.ROUND if current.turns:
            return ", ".join(current.waiting)
        case Entering.ROUND:
            return ", ".join(game.in_sheet_order(current.waiting))
        case Entering.ONE_SCORER | Entering.AS_YOU_GO:
            return "Who scored"


def story(game: Game) -> str:
    """How the game was decided, or how it stands if it hasn't been."""
    if current := game.in_progress:
        due = f"{heading(game)}."
        if game.rules.entering.takes_turns:
            due = f"{heading(game)} · {who_is_due(game)} to play."
        return f"{tie(game, current)} {due}" if current.extra else due
    if uncounted := len(game.uncounted):
        return f"{_result(game)} {counted(uncounted, 'later turn')} did not count."
    return _result(game)


def who_could_play_off(game: Game) -> Players:
    """Return the players who share the win and could play it off, or nobody if they can't."""
    if len(game.winners) < 2 or game.sheet.ended or game.rules.scoring is TOTALS:
        return ()
    extra = game.after(RulesChanged({"tiebreak": LEADERS})).in_progress
    return extra.contenders if extra else ()


def tie(game: Game, extra: Round) -> str:
    """Why this extra round is being played, and by whom."""
    who = "They play" if set(extra.dealt_in) <= set(extra.contenders) else "Everyone plays"
    another = "another" if game.rounds[extra.number - 2].extra else "an"
    return f"{_tied(game, extra)}. {who} {another} extra round."


def _tied(game: Game, extra: Round) -> str:
    previous, names, rules = game.rounds[extra.number - 2], listed(extra.contenders), game.rules
    if rules.to and rules.refereed and not previous.extra:
        return f"{names} reached {rules.to} in round {previous.number}"
    total = previous.totals.get(extra.contenders[0], 0)
    return f"{names} tied on {total} in round {previous.number}"


def _result(game: Game) -> str:
    if not game.rounds:
        return "Ended before a round was complete, so nobody wins."
    win = f"{who_wins(game)} with {counted(game.totals[game.winners[0]], 'point')}"
    rounds, extra, rules = len(game.rounds), len(game.deciding_rounds), game.rules
    if rules.scoring is TOTALS:
        return f"{win}."
    if game.status is Status.ENDED:
        return f"Ended early, after {counted(rounds, 'round')}. {win}."
    if gone := _walked_over(game):
        return f"{win}, as {listed(gone)} left before the extra round."
    if extra:
        return f"{_tied(game, game.rounds[-extra])}. {win} after {counted(extra, 'extra round')}."
    if rules.out_at:
        how = (
            "as the last one in" if game.seating.still_in else "as the lowest of the last to go out"
        )
        return f"{win}, {how}, after {counted(rounds, 'round')}."
    if reached := rules.reached(game.seating.seated, game.totals):
        who = "having" if set(game.winners) <= set(reached) else f"as {listed(reached)}"
        return f"{win}, {who} reached {rules.to} in round {rounds}."
    return f"{win} after {counted(rounds, 'round')}."


def _walked_over(game: Game) -> list[str]:
    """The contenders who left instead of playing off."""
    tied = contenders_after(game.rounds[-1], game.sheet)
    return [player for player in tied if player not in game.seating.seated]
