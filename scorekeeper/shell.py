"""Writing a command so that it can be pasted into the user's shell."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path


def command_line(words: Sequence[str]) -> str:
    """Return a program and its arguments as one line, for PowerShell on Windows or else for sh."""
    return for_powershell(words) if sys.platform == "win32" else shlex.join(words)


def for_powershell(words: Sequence[str]) -> str:
    """Return a program and its arguments as one line for PowerShell."""
    line = " ".join(map(_quote_for_powershell, words))
    return f"& {line}" if line.startswith(("'", '"')) else line  # or it would only be printed


def _quote_for_powershell(word: str) -> str:
    """Return a word quoted if need be: in double quotes where it can, as cmd takes those too."""
    if re.fullmatch(r"[\w./\\:=-]+", word):
        return word
    if not re.search('[$`"“”„]', word):
        return f'"{word}"'
    return "'" + re.sub("(['‘’‚‛])", r"\1\1", word) + "'"


def path_argument(path: Path) -> str:
    """Return a path as an argument that can't be taken for an option."""
    return f"./{path}" if str(path).startswith("-") else str(path)
