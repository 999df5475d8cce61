"""Putting a file's doubts to its owner: as a choice at a terminal, or else as commands."""

from collections.abc import Sequence

from scorekeeper.files.doubts import BLANK, Alternative, Doubt
from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.shell import command_line
from scorekeeper.terminal.output.console import ask, say

_FILES_NAMED = 5

ONE_BY_ONE = Alternative("They differ. Ask about each file", ())


def _introduce(doubt: Doubt, files: Sequence[str]) -> list[Line]:
    lines = [Line(f"{files[0]}: {doubt.cause}", Tone.WARNING)]
    if others := list(files[1:]):
        if len(others) > _FILES_NAMED:
            others[_FILES_NAMED:] = [counted(len(others) - _FILES_NAMED, "other")]
        lines.append(Line(f"It is the same with {', '.join(others)}.", Tone.WARNING))
    return [*lines, Line(doubt.question, Tone.HEADING)]


def choose_an_answer(doubt: Doubt, files: Sequence[str]) -> Alternative:
    """Ask about a doubt that these files share, until an answer is given. Enter alone is none."""
    blank = next((each for each in doubt.answers if each.has_a_blank), None)
    numbered = [each for each in doubt.answers if each is not blank]
    numbered += [ONE_BY_ONE] if len(files) > 1 else []
    choices = {str(number): each for number, each in enumerate(numbered, 1)}
    listing = [f"  {number}. {each.says}" for number, each in choices.items()]
    say("", *_introduce(doubt, files), *listing, stderr=True)
    wanted = "Its number, or the game's name" if choices else "The game's name"
    while (typed := ask(f"{wanted if blank else 'Its number'}: ")) is not None:
        if answer := choices.get(typed.rstrip(".")):
            return answer
        if blank and len(typed) > 2 and not typed.isdecimal():
            return blank.filled_in(typed)
    raise NotAllowed("Nothing was stored.")


def print_commands(doubt: Doubt, files: Sequence[str], command: Sequence[str]) -> None:
    """Print a doubt, with the `command` as it would be for each of its answers."""
    lines: list[Line | str] = list(_introduce(doubt, files))
    for answer in doubt.answers:
        says = (
            f"A card game, with its name in place of {BLANK}" if answer.has_a_blank else answer.says
        )
        words = [word for option in answer.options for word in option]
        lines.append(f"  {says}: {command_line([*command, *words])}")
    if len(files) > 1:
        lines.append("If the files differ in this, import each by itself.")
    say(*lines, wrap=False, stderr=True)
