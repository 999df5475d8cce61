"""Each kind of entry as a command. They all pass their words to the one reader of entries."""

from typing import Annotated

from typer import Argument

from scorekeeper.keeper import play as table
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands.parameters import GameId, line_of
from scorekeeper.terminal.scoreboard import show_reply


def _enter(words: list[str], game_id: str | None) -> None:
    before, after = table.enter(Folder(), line_of(words), game_id)
    show_reply(before, after.game)


def turn(words: Annotated[list[str], Argument(metavar="TURN...")], game: GameId = None) -> None:
    """Check and record the next player's turn.

    Give the target first, then the card shown, "miss" or "hit". Put a name and a colon in front
    to make sure whose turn it is.

    Examples: scorekeeper turn 8H vs 10H; scorekeeper turn Bob: QC miss; scorekeeper turn hit=2
    """
    _enter(words, game)


def scored(names: Annotated[list[str], Argument(metavar="NAME...")], game: GameId = None) -> None:
    """Record the rest of the round at once.

    Those named scored, and all others still to play missed. The start of a name is enough.

    Examples: scorekeeper scored Ann Bob=2; scorekeeper scored nobody
    """
    _enter(["scored", *names], game)


def fix(
    words: Annotated[list[str], Argument(metavar="ROUND CHANGE...")], game: GameId = None
) -> None:
    """Correct a turn or a whole round.

    Examples: scorekeeper fix 2 Bob: miss; scorekeeper fix 2 +Ann Cy
    """
    _enter(["fix", *words], game)


def join(
    words: Annotated[list[str], Argument(metavar="NAME [after NAME]")], game: GameId = None
) -> None:
    """Seat a latecomer, or someone who had left.

    Example: scorekeeper join Hal after Dee
    """
    _enter(["join", *words], game)


def leave(name: Annotated[list[str], Argument(metavar="NAME")], game: GameId = None) -> None:
    """Let a player go. Their points stay on the sheet."""
    _enter(["leave", *name], game)


def dealer(name: Annotated[list[str], Argument(metavar="NAME")], game: GameId = None) -> None:
    """Say who really dealt this round."""
    _enter(["dealer", *name], game)


def tiebreak(who: Annotated[str, Argument(metavar="WHO")], game: GameId = None) -> None:
    """Change who plays an extra round.

    WHO is everyone, leaders or none. This is also how a shared win is played off.
    """
    _enter(["tiebreak", who], game)


def misdeal(game: GameId = None) -> None:
    """Void the round so far, and deal again."""
    _enter(["misdeal"], game)


def end(game: GameId = None) -> None:
    """Stop here and give the result."""
    _enter(["end"], game)


def undo(game: GameId = None) -> None:
    """Take back the last entry, of any kind."""
    _enter(["undo"], game)


def redo(game: GameId = None) -> None:
    """Put back what was undone."""
    _enter(["redo"], game)
