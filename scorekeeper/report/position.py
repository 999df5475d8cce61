"""Where the game stands, in words."""

from scorekeeper.game.phrases import counted, listed
from scorekeeper.game.table.replay import Game, Status
from scorekeeper.game.table.rounds import Round, contenders_after
from scorekeeper.game.table.rules import Setup, stock_size
from scorekeeper.keeper.play import Started
from scorekeeper.report.lines import Line, Tone


def finish(setup: Setup) -> str:
    return counted(setup.rounds, "round") if setup.rounds else f"first to {setup.to}"


def terms(setup: Setup) -> str:
    return (
        f"{finish(setup)} · {setup.scoring} scoring · tiebreak {setup.tiebreak} · "
        f"{counted(setup.cards, 'card')} each"
    )


def opening(started: Started) -> list[Line]:
    (game_id, game, *_), set_aside = started
    setup, cards = game.setup, counted(game.setup.cards, "card")
    lines = [
        Line(f"Game {game_id}: {listed(setup.players)}.", Tone.HEADING),
        Line(terms(setup).capitalize()),
        Line(f"{setup.dealer} deals {cards} each. {game.next_player} plays first."),
    ]
    stock = stock_size(len(setup.players), setup.cards)
    if stock < len(setup.players):
        warning = f"The stock will run out after {counted(stock, 'turn')} of each round."
        lines.append(Line(f"{warning} The dealer will be reminded.", Tone.WARNING))
    if set_aside:
        kept = f'Game {set_aside} is kept: "scorekeeper resume {set_aside}" goes back to it.'
        lines.append(Line(kept, Tone.NOTE))
    return lines


def heading(game: Game) -> str:
    """Round 7 of 10 · Cy deals"""
    current, setup = game.in_progress, game.setup
    if current is None:
        return "Game over"
    if current.extra:
        where = f"Round {current.number}, tiebreak"
    elif setup.rounds:
        where = f"Round {current.number} of {setup.rounds}"
    else:
        where = f"Round {current.number}, first to {setup.to}"
    return f"{where} · {current.dealer} deals"


def totals(game: Game) -> str:
    """Dee 5 · Ann 4 · Bob 2"""
    return " · ".join(
        f"{name} {total}" if place else f"{name} {total} (left)"
        for place, name, total in game.standings
    )


def who_wins(game: Game) -> str:
    match game.winners:
        case []:
            return "Nobody wins"
        case [winner]:
            return f"{winner} wins"
        case winners:
            return f"{listed(winners)} share the win"


def story(game: Game, *, advise: bool = True) -> str:
    """How the game was decided, or how it stands if it hasn't been."""
    if current := game.in_progress:
        due = f"{heading(game)} · {game.next_player} to play."
        return f"{tie(game, current)} {due}" if current.extra else due
    sentences = [_result(game)]
    if uncounted := len(game.uncounted):
        sentences.append(f"{counted(uncounted, 'later turn')} did not count.")
    if advise and can_play_off(game):
        sentences.append('To play it off, type "tiebreak leaders".')
    return " ".join(sentences)


def can_play_off(game: Game) -> bool:
    return len(game.winners) > 1 and not game.sheet.ended and not _walked_over(game)


def tie(game: Game, extra: Round) -> str:
    """Why this extra round is being played, and by whom."""
    who = "Everyone plays" if len(extra.dealt_in) > len(extra.contenders) else "They play"
    another = "another" if game.rounds[extra.number - 2].extra else "an"
    return f"{_tied(game, extra)}. {who} {another} extra round."


def _tied(game: Game, extra: Round) -> str:
    previous, names = game.rounds[extra.number - 2], listed(extra.contenders)
    if game.setup.to and not previous.extra:
        return f"{names} reached {game.setup.to} in round {previous.number}"
    total = previous.totals.get(extra.contenders[0], 0)
    return f"{names} tied on {total} in round {previous.number}"


def _result(game: Game) -> str:
    if not game.rounds:
        return "Ended before a round was complete, so nobody wins."
    win = f"{who_wins(game)} with {counted(game.totals[game.winners[0]], 'point')}"
    rounds, extra = len(game.rounds), game.tiebreak_rounds
    if game.status is Status.ENDED:
        return f"Ended early, after {counted(rounds, 'round')}. {win}."
    if gone := _walked_over(game):
        return f"{win}, as {listed(gone)} left before the extra round."
    if extra:
        return f"{_tied(game, game.rounds[-extra])}. {win} after {counted(extra, 'extra round')}."
    if game.setup.to:
        return f"{win}, having reached {game.setup.to} in round {rounds}."
    return f"{win} after {counted(rounds, 'round')}."


def _walked_over(game: Game) -> list[str]:
    """The contenders who left instead of playing off."""
    tied = contenders_after(game.rounds[-1], game.setup)
    return [player for player in tied if player not in game.seating.seated]
