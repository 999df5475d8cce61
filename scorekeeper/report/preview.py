"""What a line would do, shown while it is still being typed."""

from scorekeeper.game.entries.calls import Called
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored
from scorekeeper.game.refusals import Ambiguous, NotAllowed, NotUnderstood
from scorekeeper.game.table.replay import Game
from scorekeeper.notation import figures
from scorekeeper.notation.card_words import read_claim
from scorekeeper.notation.lines import Question, effect, read_entry, write_entry
from scorekeeper.notation.text import without_comment
from scorekeeper.report import answers, replies
from scorekeeper.report.sentences import Line, Tone


def preview(typed: str, game: Game | None) -> Line | None:
    """Silent about a line that can't be read, since it may only be unfinished."""
    try:
        return _meaning(without_comment(typed), game)
    except Question as question:
        return (
            answers.about(question.cards, game.rules.cards if game else None)[0]
            if question.cards
            else None
        )
    except (NotAllowed, Ambiguous) as refusal:
        return Line(refusal.reason, Tone.WARNING)
    except NotUnderstood:
        return None


def _meaning(line: str, game: Game | None) -> Line | None:
    word, _, rest = line.partition(" ")
    if word.lower() == "check" and ":" not in line:
        return answers.check(*read_claim(rest))[0]
    if game is None:
        return None
    if part := _row_so_far(line, game):
        return part
    entry = read_entry(line, game)
    outcome = effect(entry, game)
    match entry:
        case Played(_, player, turn):
            tone = Tone.MATCH if turn.figure else Tone.MISS
            return Line(f"{replies.verdict(turn)} Enter records it for {player}.", tone)
        case Scored(_, points) | Called(_, points):
            given = replies.points_given(game, points)
            return Line(f"Enter {outcome or 'records'}: {given}.", Tone.MATCH)
        case Fixed(number) | Restated(number):
            return Line(replies.corrected(number, game, game.after(entry)))
    return Line(f"Enter {outcome or 'records'}: {write_entry(entry, game)}")


def _row_so_far(line: str, game: Game) -> Line | None:
    current = game.in_progress
    if current is None or (current.turns and not game.rules.as_you_go) or line.startswith("+"):
        return None
    numbers, players = figures.read_numbers(line) or [], game.in_sheet_order(current.waiting)
    if not 1 < len(numbers) < len(players):
        return None
    shown = [*numbers, *["?"] * len(players)]
    return Line(", ".join(f"{name} {each}" for name, each in zip(players, shown, strict=False)))
