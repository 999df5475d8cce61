"""Plain help that leads with what a table needs, and fits a narrow screen."""

import inspect
import shutil
import textwrap
from collections.abc import Iterable
from typing import Any

from typer import Context
from typer.core import TyperCommand, TyperGroup, TyperOption

from scorekeeper.terminal.output.console import say

_NARROW = 60


def _width() -> int:
    return max(min(shutil.get_terminal_size().columns, 80), 30)


def _wrapped(text: str, indent: str = "  ", later: str | None = None) -> str:
    later = indent if later is None else later
    return textwrap.fill(
        text, _width(), initial_indent=indent, subsequent_indent=later, break_on_hyphens=False
    )


def _terms(title: str, rows: Iterable[tuple[str, str]]) -> str:
    rows = list(rows)
    column = min(max(len(term) for term, _ in rows), 10 if _width() < _NARROW else 22)
    lines, margin = [f"{title}:"], " " * (column + 4)
    for term, meaning in rows:
        if len(term) > column:
            lines += [_wrapped(term), _wrapped(meaning, margin)]
        else:
            lines.append(_wrapped(meaning, f"  {term:{column}}  ", margin))
    return "\n".join(lines)


def _paragraphs(docstring: str | None) -> list[str]:
    """Examples go one to a line."""
    shown = []
    for paragraph in inspect.cleandoc(docstring or "").split("\n\n"):
        text = " ".join(paragraph.split())
        label, _, examples = text.partition(": ")
        if label in ("Example", "Examples"):
            shown.append("\n".join([f"{label}:", *map(_wrapped, examples.split("; "))]))
        else:
            shown.append(_wrapped(text, ""))
    return shown


def _page(command: TyperCommand | TyperGroup, context: Context, usage: str, *middle: str) -> str:
    options = [each for each in command.get_params(context) if each.param_type_name == "option"]
    rows = [row for each in options if (row := each.get_help_record(context))]
    first = _wrapped(f"Usage: {context.command_path} {usage}", "", "  ")
    return "\n\n".join([first, *_paragraphs(command.help), *middle, _terms("Options", rows)])


def show_help(context: Context, _: object = None, wanted: bool = True) -> None:
    """Printed like all else, so that a closed pipe is no failure."""
    if wanted and not context.resilient_parsing:
        say(context.get_help(), wrap=False)
        context.exit()


def _printing_our_way(option: Any) -> TyperOption | None:
    if option:
        option.callback = show_help
    return option if isinstance(option, TyperOption) else None


# Typer's own context class is private, hence Any.
class Command(TyperCommand):
    def get_help_option(self, ctx: Any) -> TyperOption | None:
        return _printing_our_way(super().get_help_option(ctx))

    def get_help(self, ctx: Any) -> str:
        return _page(
            self, ctx, " ".join(each.strip("{}") for each in self.collect_usage_pieces(ctx))
        )


class Commands(TyperGroup):
    """Those in no panel get a line each. The rest are only named, a line to a panel."""

    def get_help_option(self, ctx: Any) -> TyperOption | None:
        return _printing_our_way(super().get_help_option(ctx))

    def get_help(self, ctx: Any) -> str:
        panels: dict[str | None, list[Command]] = {}
        for command in self.commands.values():
            if isinstance(command, Command):
                panels.setdefault(command.rich_help_panel, []).append(command)
        first = [
            (str(each.name), (each.help or "").split("\n")[0]) for each in panels.pop(None, [])
        ]
        more = [
            (str(name), ", ".join(str(each.name) for each in panel))
            for name, panel in panels.items()
        ]
        return _page(
            self,
            ctx,
            "[COMMAND]",
            _terms("At the table", first),
            _terms("More, each with its own --help", more),
        )
