"""One entry from the command line, and the answer to an entry from anywhere."""

from scorekeeper.keeper import play
from scorekeeper.notation.lines import Question
from scorekeeper.report import answers, position, replies
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.output.streams import line_of
from scorekeeper.terminal.views.scoreboard import show_result


def enter(command: str, words: list[str] | None, game_id: str | None = None) -> int:
    folder, line = Folder(), line_of(words if command == "turn" else [command, *(words or [])])
    try:
        show_reply(folder, play.enter(folder, line, game_id))
    except Question as question:
        say(*answers.about(question.cards, None) if question.cards else ())
        raise
    return 0


def show_reply(folder: Folder, change: play.Change, *, at_prompt: bool = False) -> None:
    game = change.stored.game
    lines = replies.reply(change.before, game)
    if game.over:
        say(*lines, "")
        show_result(folder, change.stored)
    elif at_prompt:
        say(*beside_the_status(lines))
    else:
        say(*lines, f"Next: {position.who_is_due(game)}.")


def beside_the_status(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.tone is not Tone.POSITION]
