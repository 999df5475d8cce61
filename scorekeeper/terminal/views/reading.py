"""How a file was read, and the line that would correct it."""

from collections.abc import Iterator, Sequence

from scorekeeper.files.contents import Contents, Role
from scorekeeper.game.phrases import counted
from scorekeeper.report import position
from scorekeeper.shell import command_line
from scorekeeper.terminal.output.console import say

_GAMES_SHOWN = 5
_MOST_NAMED = 20  # of anything else


def show_reading(name: str, contents: Contents, again: Sequence[str], *, stderr: bool) -> None:
    """Print how a file was read, and the command that corrects it.

    `again` is the command that reads the file afresh, or empty if it can't be read again.
    """
    if lines := list(_describe_reading(contents)):
        say(f"{name}: {lines[0]}", *lines[1:], stderr=stderr)
    if contents.reading.layout and again:
        amendments = filter(None, contents.reading.assumed.values())
        line = command_line([*again, *next(amendments, ("--column", "HEADING=ROLE"))])
        say(f"If that is wrong: {line}", stderr=stderr, wrap=False)


def _describe_reading(contents: Contents) -> Iterator[str]:
    """Yield a file's layout, players and games, and what was left out or assumed."""
    games, reading = contents
    players = ", ".join(dict.fromkeys(name for found in games for name in found.game.names))
    if reading.encoding:
        players += (
            f" (not Unicode, so read as {reading.encoding}; if a name is wrong, add --encoding)"
        )
    if reading.layout or reading.encoding:
        roles = [
            f"{name} ({'left out' if role == Role.SKIP else role})"
            for name, role in reading.roles.items()
        ]
        columns = f" Columns: {', '.join(roles)}." if roles else ""
        yield f"{reading.layout or 'Players'}: {players}.{columns}"
    for found in games[:_GAMES_SHOWN] if reading.layout else ():
        rounds = counted(sum(bool(each.turns) for each in found.game.rounds), "round")
        yield f"{found.day or 'No date'}, {rounds}: {position.totals(found.game)}"
    if reading.layout and len(games) > _GAMES_SHOWN:
        yield f"And {len(games) - _GAMES_SHOWN:,} more: {len(games):,} games in all."
    for why, what in reading.left_out.items():
        yield f"Left out, {why}: {'; '.join(first_of(what))}."
    yield from first_of(
        [
            f"{what} If not: {command_line(option)}" if option else what
            for what, option in reading.assumed.items()
        ]
    )


def first_of(items: list[str]) -> list[str]:
    """Return the items or, if there are very many, the first few and a count of the rest."""
    if len(items) <= _MOST_NAMED:
        return items
    return [*items[:_MOST_NAMED], f"and {len(items) - _MOST_NAMED:,} more"]
