"""How a file was read, and the line that would correct it."""

from collections.abc import Iterator, Sequence

from scorekeeper.files.contents import Contents, Role
from scorekeeper.shell import command_line
from scorekeeper.terminal.output.console import say

_MOST_NAMED = 20


def show_file_notes(
    contents: Contents, again: Sequence[str], remembered: Sequence[str], *, stderr: bool
) -> None:
    """Print how a file was read, and the commands that would read it another way.

    `again` is the command that reads the file afresh. The `remembered` options were used too.
    """
    notes = contents.notes
    say(*_describe_layout(contents), stderr=stderr)
    assumed = dict(notes.assumed)
    assumed |= {each.assumed: each.answers[-1].options[0] for each in notes.doubts.values()}
    if notes.encoding:
        assumed[f"It is not Unicode, so it was read as {notes.encoding}."] = "--encoding", "NAME"
    advice = [
        f"{what} If that is wrong: {command_line([*again, *option])}" if option else what
        for what, option in assumed.items()
    ]
    advice = first_of(advice)
    if remembered:
        advice.insert(0, f"Read as it was before, with {command_line(remembered)}")
    if notes.layout:
        column = command_line([*again, "--column", "HEADING=ROLE"])
        advice.append(f"If a column was misread: {column}")
        is_named = "--playing" in [*again, *remembered]
        if not is_named and all(each.game.variant.has_claims for each in contents.games):
            say(
                "Took it for Red Dog. For another card game, add --playing and its name.",
                stderr=stderr,
            )
    say(*advice, stderr=stderr, wrap=False)


def _describe_layout(contents: Contents) -> Iterator[str]:
    """Yield lines on a file's layout and its players, and on what was left out."""
    games, notes = contents
    players = ", ".join(dict.fromkeys(name for found in games for name in found.game.names))
    if notes.layout:
        roles = [
            f"{name} ({'left out' if role == Role.SKIP else role})"
            for name, role in notes.roles.items()
        ]
        columns = f" Columns: {', '.join(roles)}." if roles else ""
        yield f"{notes.layout}: {players}.{columns}"
    elif notes.encoding:
        yield f"Players: {players}."
    for why, what in notes.left_out.items():
        yield f"Left out, {why}: {'; '.join(first_of(what))}."


def first_of(items: list[str]) -> list[str]:
    """Return the items or, if there are very many, the first few and a count of the rest."""
    if len(items) <= _MOST_NAMED:
        return items
    return [*items[:_MOST_NAMED], f"and {len(items) - _MOST_NAMED:,} more"]
