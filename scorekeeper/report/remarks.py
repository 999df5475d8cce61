"""Short remarks for the table, each made once: when it becomes true."""

from scorekeeper.game.names import Players
from scorekeeper.game.phrases import listed, verb
from scorekeeper.game.table.replay import Game
from scorekeeper.report import forecast
from scorekeeper.report.sentences import Line, Tone


def repeated_cards(game: Game, number: int, player: str) -> list[Line]:
    return [
        Line(
            f"Warning: {card} was also in {other}'s turn in round {number}. "
            "Recorded anyway; fix whichever is wrong.",
            Tone.WARNING,
        )
        for card, other in forecast.seen_before(game, number, player)
    ]


def _have_reached(game: Game) -> Players:
    """Who is at the agreed score while its round is still being played out."""
    current = game.in_progress
    return (
        game.rules.reached(game.seating.seated, game.totals)
        if current and not current.extra
        else ()
    )


def remarks(game: Game, before: Game | None = None) -> list[Line]:
    """What is worth saying now, less what was already so before."""
    current, rules = game.in_progress, game.rules
    if current is None:
        return []
    same_round = before is not None and len(before.rounds) == current.number and not before.over
    said = []

    reached = _have_reached(game)
    if reached and not (before and reached == _have_reached(before)):
        said.append(
            f"{listed(reached)} {verb(reached, 'has', 'have')} reached {rules.to}. "
            f"Still to play: {listed(current.waiting)}."
        )
    elif not same_round and (close := forecast.could_reach(game)):
        said.append(f"{listed(close)} could reach {rules.to} this round.")
    elif not same_round and current.number == rules.rounds != 1:
        said.append("This is the last round.")

    leader = forecast.out_of_reach(game)
    if leader and not (before and leader == forecast.out_of_reach(before)):
        said.append(f"{leader} can't be caught.")

    lines = [Line(text, Tone.NOTE) for text in said]
    if forecast.stock_is_empty(game):
        reminder = "shuffle the unused cards into a new one, but not those played this round"
        lines.append(Line(f"The stock is empty. {current.dealer}: {reminder}.", Tone.WARNING))
    return lines
