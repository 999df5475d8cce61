"""The odds and the rules on the screen."""

from rich.table import Table

from scorekeeper.game.phrases import counted
from scorekeeper.game.reddog.cards import Card, Rank
from scorekeeper.game.reddog.odds import chance
from scorekeeper.report import answers
from scorekeeper.report.lines import Line, Tone
from scorekeeper.terminal.columns import Column, show_table
from scorekeeper.terminal.console import say, screen, text


def show_odds(hand_size: int, target: Card | None = None) -> None:
    if target:
        say(answers.prospects(target, hand_size))
        return
    say(Line(f"The chance of a match with {counted(hand_size, 'card')}", Tone.HEADING))
    targets = [*Rank, None]
    show_table(
        Column("Target", [rank.symbol if rank else "Any" for rank in targets]),
        Column("Chance", [answers.percent(chance(hand_size, rank), 2) for rank in targets]),
    )


def show_terms(terms: dict[str, str]) -> None:
    """Each term with its meaning beside it."""
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for term, meaning in terms.items():
        table.add_row(text(term, "bold"), text(meaning))
    screen().print(table)
