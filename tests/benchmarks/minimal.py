"""The yardstick: a Typer command that makes one TinyDB write and prints one Rich table."""

from rich.console import Console
from rich.table import Table
from tinydb import TinyDB
from typer import run


def turn(path: str, target: str, card: str):
    with TinyDB(path) as db:
        db.insert({"target": target, "card": card})
    table = Table("Target", "Card")
    table.add_row(target, card)
    Console().print(table)


if __name__ == "__main__":
    run(turn)
