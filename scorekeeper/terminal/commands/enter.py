"""Each form of entry as a command. They all pass their words to the one reader of entries."""

from collections.abc import Callable
from typing import Annotated

from typer import Argument

from scorekeeper.game.refusals import Refusal
from scorekeeper.keeper import play
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.notation.lines import Question
from scorekeeper.report import lookups
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands.options import GameId
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.output.streams import line_of
from scorekeeper.terminal.views.reference import show_rules
from scorekeeper.terminal.views.reply import show_reply


def command_for(name: str) -> Callable[..., None]:
    """Return the Typer command for one kind of entry, such as "undo" or "join".

    It records its arguments as that entry, and has that entry's help.
    """

    def command(
        words: Annotated[list[str] | None, Argument(metavar="[WORDS]")] = None, game: GameId = None
    ) -> None:
        """Enter the command's name and its arguments in the game as one line, such as "join Hal".

        "rules" alone shows the rules.
        """
        if name == "rules" and not words:
            _show_rules(game)
        else:
            _enter(line_of(words if name == "turn" else [name, *(words or [])]), game)

    form = BY_WORD[name]
    summary, _, more = form.help.partition(". ")
    examples = (
        f"scorekeeper {each if each.startswith((name, '+')) else f'turn {each}'}"
        for each in form.examples
    )
    paragraphs = [f"{summary.removesuffix('.')}.", more, "\n".join(["\b", *examples])]
    command.__doc__ = "\n\n".join(filter(None, paragraphs))
    return command


def _enter(line: str, game_id: str | None) -> None:
    """Record the line in a stored game, and print the reply."""
    folder = Folder()
    try:
        with play.adding_offers(folder, line, game_id):
            show_reply(folder, play.enter(folder, line, game_id))
    except Question as question:
        if question.cards:
            say(*lookups.answer_about_cards(question.cards, None))
        raise


def _show_rules(game_id: str | None) -> None:
    """Print a game's rules or, if there is no current game, those of Red Dog."""
    try:
        rules = Folder().load(game_id).game.rules
    except Refusal:
        if game_id:
            raise
        rules = None
    show_rules(rules)
