"""The answer to an entry, wherever it was made."""

from scorekeeper.keeper import play
from scorekeeper.report import position, replies
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.views.scoreboard import show_result


def show_reply(folder: Folder, change: play.Change, *, at_prompt: bool = False) -> None:
    game = change.stored.game
    lines = replies.reply(change.before, game)
    if game.over:
        say(*lines, "")
        show_result(folder, change.stored)
    elif at_prompt:
        say(*beside_the_status(lines))
    elif game.rules.one_scorer or game.rules.as_you_go:
        say(*lines)
    else:
        say(*lines, f"Next: {position.who_is_due(game)}.")


def beside_the_status(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.tone is not Tone.POSITION]
