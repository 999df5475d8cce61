"""What a line would do, shown while it is still being typed."""

from scorekeeper.game.refusals import Ambiguous, NotAllowed, NotUnderstood
from scorekeeper.game.table.log import Played, Scored
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.cards import lone_card, read_claim
from scorekeeper.notation.entries import read_entry
from scorekeeper.notation.text import without_comment
from scorekeeper.report import answers, replies
from scorekeeper.report.lines import Line, Tone


def preview(typed: str, game: Game | None) -> Line | None:
    """Silent about a line that can't be read, since it may only be unfinished."""
    try:
        return _meaning(without_comment(typed), game)
    except (NotAllowed, Ambiguous) as refusal:
        return Line(str(refusal), Tone.WARNING)
    except NotUnderstood:
        return None


def _meaning(line: str, game: Game | None) -> Line | None:
    word, _, rest = line.partition(" ")
    if word.lower() == "check" and ":" not in line:
        return answers.check(*read_claim(rest))[0]
    if game is None:
        return None
    if card := lone_card(line):
        return Line(answers.prospects(card, game.setup.cards))
    match read_entry(line, game):
        case Played(_, player, turn):
            tone = Tone.MATCH if turn.hit else Tone.MISS
            return Line(f"{replies.verdict(turn)} Enter records it for {player}.", tone)
        case Scored(_, points):
            return Line(f"Enter ends the round: {replies.scorers(points)}.", Tone.MATCH)
    return None
