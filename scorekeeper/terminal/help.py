"""Plain help that is grouped by task, and fits a narrow screen."""

import shutil
from collections.abc import Sequence
from itertools import groupby

from typer import _click as click
from typer.core import TyperCommand, TyperGroup, TyperOption

from scorekeeper.terminal.console import say

_NARROW = 60


class _Formatter(click.HelpFormatter):
    def __init__(self, width: int | None = None, max_width: int | None = None) -> None:
        super().__init__(width=max(min(shutil.get_terminal_size().columns, 80), 30))

    def write_dl(
        self, rows: Sequence[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        super().write_dl(rows, 10 if self.width < _NARROW else col_max, col_spacing)

    def write_text(self, text: str) -> None:
        """Examples go one to a line."""
        for number, paragraph in enumerate(text.split("\n\n")):
            label, _, examples = " ".join(paragraph.split()).partition(": ")
            if label in ("Example", "Examples"):
                with self.section(label):
                    for example in examples.split("; "):
                        super().write_text(example)
            else:
                self.write("\n" if number else "")
                super().write_text(paragraph)


class _Context(click.Context):
    formatter_class = _Formatter


def show_help(context: click.Context, _: object = None, wanted: bool = True) -> None:
    if wanted and not context.resilient_parsing:
        say(context.get_help(), wrap=False)
        context.exit()


class _Helpful(click.Command):
    context_class = _Context

    def get_help_option(self, ctx: click.Context) -> TyperOption | None:
        """Help is printed like all else, so that a closed pipe is no failure."""
        option = super().get_help_option(ctx)
        if option:
            option.callback = show_help
        return option


class Command(_Helpful, TyperCommand):
    """Its arguments are shown as they are typed, and explained by its docstring."""

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [each for each in self.get_params(ctx) if each.param_type_name == "option"]
        with formatter.section("Options"):
            formatter.write_dl([row for each in options if (row := each.get_help_record(ctx))])


class Commands(_Helpful, TyperGroup):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        commands = [each for each in self.commands.values() if isinstance(each, Command)]
        for task, group in groupby(commands, lambda command: command.rich_help_panel):
            with formatter.section(str(task)):
                summaries = [(f"{each.name:9}", (each.help or "").split("\n")[0]) for each in group]
                formatter.write_dl(summaries)
