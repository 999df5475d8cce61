"""The answer to an entry, wherever it was made."""

from scorekeeper.game.refusals import Offer
from scorekeeper.keeper import play
from scorekeeper.offers.second_readings import offers_to_swap
from scorekeeper.report import position, replies
from scorekeeper.report.sentences import Line, Tone, offers_among
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.views.scoreboard import show_result


def show_reply(folder: Folder, change: play.Change, *, at_prompt: bool = False) -> list[Offer]:
    """Print the reply to an entry, and return its offers.

    At the prompt the offers are not printed, since it shows them under the next line.
    """
    game = change.stored.game
    lines, others = replies.reply(change.before, game), offers_to_swap(change.before, game)
    offers = offers_among(lines) + others
    if at_prompt:
        lines = without_status_lines(lines)
    else:
        lines += [
            Line(f'Or did you mean: {does} For that, type "{line}".') for line, does in others
        ]
    if game.over:
        say(*lines, "")
        show_result(folder, change.stored)
    elif at_prompt or not game.asking.names:
        say(*lines)
    else:
        say(*lines, position.describe_what_is_asked(game))
    return offers


def without_status_lines(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.tone not in (Tone.POSITION, Tone.OFFER)]
