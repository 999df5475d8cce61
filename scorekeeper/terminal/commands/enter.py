"""Each form of entry as a command. They all pass their words to the one reader of entries."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from typer import Argument

from scorekeeper.game.refusals import Refusal
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands.options import GameId
from scorekeeper.terminal.entering import enter


def command_for(name: str) -> Callable[..., None]:
    def command(
        words: Annotated[list[str] | None, Argument(metavar="[WORDS]")] = None, game: GameId = None
    ) -> None:
        if name == "rules" and not words:
            _show_rules(game)
        else:
            enter(name, words, game)

    form = BY_WORD[name]
    summary, _, more = form.help.partition(". ")
    examples = (
        f"scorekeeper {each if each.startswith((name, '+')) else f'turn {each}'}"
        for each in form.examples
    )
    paragraphs = [f"{summary.removesuffix('.')}.", more, f"Examples: {'; '.join(examples)}"]
    command.__doc__ = "\n\n".join(filter(None, paragraphs))
    return command


def _show_rules(game_id: str | None) -> None:
    from scorekeeper.terminal.views.reference import show_rules

    rules = None
    with suppress(*([] if game_id else [Refusal])):  # Red Dog's rules can be shown with no game.
        rules = Folder().load(game_id).game.rules
    show_rules(rules)
