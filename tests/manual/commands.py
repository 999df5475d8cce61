"""Write docs/commands.md from the help: python -m tests.manual.commands"""

import io
import os
from contextlib import redirect_stdout
from unittest.mock import patch

from scorekeeper.terminal.app import every_command, run
from scorekeeper.terminal.command_list import HELP_PANELS
from tests.playing import PROJECT

PAGE = PROJECT / "docs" / "commands.md"

INTRODUCTION = """# Commands

This page is the program's own help. `python -m tests.manual.commands` writes it.
Exit codes and JSON are in [For programs](programs.md).

`scorekeeper` alone opens the prompt. It also takes `--help`, `--version`, `--show-completion` and
`--install-completion`. In PowerShell, put what the first of those prints in your profile.
"""


def help_for(command):
    with patch.dict(os.environ, COLUMNS="80"), redirect_stdout(io.StringIO()) as printed:
        run([command, "--help"])
    return f"```text\n{printed.getvalue().rstrip()}\n```\n"


def contents():
    lines = [
        f"- **{panel}:** {', '.join(f'[{name}](#{name})' for name in names)}\n"
        for panel, names in HELP_PANELS.items()
    ]
    return "".join(lines)


def reference():
    sections = [f"## {name}\n\n{help_for(name)}" for name in every_command()]
    return "\n".join([INTRODUCTION, contents(), *sections])


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
