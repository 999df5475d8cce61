"""Sentences on the screen. Everything is passed as Text, so a name like [/] is never markup."""

import os
import re

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.terminal.output.streams import input_lines, showable

_STYLES = {
    Tone.PLAIN: "",
    Tone.MATCH: "bold green",
    Tone.MISS: "bold",
    Tone.NOTE: "cyan",
    Tone.WARNING: "yellow",
    Tone.HEADING: "bold",
    Tone.POSITION: "bold",
    Tone.OFFER: "",
    Tone.TYPING: "",
}
_RED_CARD = re.compile(r"(?:10|[2-9JQKA])[♥♦]")
_BETWEEN_ITEMS = re.compile(r"( · |(?<=\d,) )")


def screen(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, highlight=False, markup=False, emoji=False)


def text(words: object, style: str = "") -> Text:
    """Return words as Rich text that is safe to print, with red suits in red."""
    shown = Text(showable(str(words)))
    shown.stylize(style)
    shown.highlight_regex(_RED_CARD, "red")
    return shown


def say(*lines: Line | str, wrap: bool = True, stderr: bool = False) -> None:
    """Print lines, each in the colour of its tone, wrapped to the screen unless `wrap` is off."""
    if not lines:
        return
    console = screen(stderr=stderr)
    wrap = wrap and (console.is_terminal or "COLUMNS" in os.environ)
    toned = [Line(each) if isinstance(each, str) else each for each in lines]
    shown = [
        text(wrap_between_items(str(line), console.width) if wrap else line, _STYLES[line.tone])
        for line in toned
    ]
    console.print(Text("\n").join(shown), soft_wrap=not wrap)


def wrap_between_items(words: str, width: int) -> str:
    """Return text wrapped between items such as "Ann 4 · Bob 2", so that a name keeps
    its number.
    """
    lines = []
    for line in words.split("\n"):
        first, *rest = _BETWEEN_ITEMS.split(line)
        lines.append(first)
        for gap, item in zip(rest[::2], rest[1::2], strict=True):
            if cell_len(longer := lines[-1] + gap + item) <= width:
                lines[-1] = longer
            else:
                lines.append(item)
    return "\n".join(lines)


def complain(problem: Refusal | str) -> None:
    # A path broken across lines could not be copied.
    has_path = os.sep in str(problem)
    say(Line(str(problem), Tone.WARNING), wrap=not has_path, stderr=True)


def ask(question: str) -> str | None:
    """Ask a question, and return what was typed, or None at the end of the input."""
    screen(stderr=True).print(text(question), end="")
    typed = next(input_lines(), None)
    return typed and typed.strip()


def ask_yes_or_no(question: str) -> bool:
    """Ask a question, and return whether the answer was yes. The end of the input is a no."""
    return (ask(f"{question} [y/N] ") or "").lower() in ("y", "yes")


def exit_code(refusal: Refusal) -> int:
    return 2 if isinstance(refusal, NotUnderstood) else 1
