"""What a line would do, and what it may mean, shown while it is still being typed."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.game.entries.calls import Called
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored
from scorekeeper.game.refusals import Ambiguous, NotAllowed, Offer, Refusal
from scorekeeper.game.rules.declared import Entering
from scorekeeper.game.table.replay import Game
from scorekeeper.notation import figures
from scorekeeper.notation.card_words import read_claim
from scorekeeper.notation.lines import Question, read_entry, split_undo, write_entry
from scorekeeper.notation.text import without_comment
from scorekeeper.offers.finding import advise
from scorekeeper.offers.trying import second_readings
from scorekeeper.report import answers, replies
from scorekeeper.report.effects import closing
from scorekeeper.report.sentences import Line, Tone


class Preview(NamedTuple):
    line: Line | None = None
    offers: list[Offer] = []  # noqa: RUF012


def preview(typed: str, game: Game | None, others: Mapping[str, str] = {}) -> Preview:
    """No complaint about a line that can't be read, since it may only be unfinished."""
    try:
        return _meaning(without_comment(typed), game)
    except Refusal as refusal:
        if isinstance(refusal, Question) and refusal.cards:
            return Preview(
                answers.answer_about_cards(refusal.cards, game.rules.cards if game else None)[0]
            )
        if game:
            advise(refusal, typed, game, others)
        is_plain = isinstance(refusal, NotAllowed | Ambiguous)
        return Preview(Line(refusal.reason, Tone.WARNING) if is_plain else None, refusal.offers)


def _meaning(line: str, game: Game | None) -> Preview:
    word, _, rest = line.partition(" ")
    if word.lower() == "check" and ":" not in line:
        return Preview(answers.judge_claim(*read_claim(rest))[0])
    if game is None or (part := _row_so_far(line, game)):
        return Preview(part if game else None)
    *undo, line = split_undo(line)
    game = game.after(read_entry(undo[0], game)) if undo else game
    entry = read_entry(line, game)
    after = game.after(entry)
    does = "undoes the last entry, and " * len(undo) + (closing(game, after) or "records")
    match entry:
        case Played(_, player, turn):
            said = f"{replies.verdict(turn)} Enter records it for {player}"
            said += ", in place of the last entry" * len(undo)
            shown = Line(f"{said}.", Tone.MATCH if turn.figure else Tone.MISS)
        case Scored(_, points) | Called(_, points):
            shown = Line(f"Enter {does}: {replies.points_given(game, points)}.", Tone.MATCH)
        case Fixed(number) | Restated(number):
            shown = Line(replies.describe_correction(number, game, after))
        case _:
            shown = Line(f"Enter {does}: {write_entry(entry, game)}")
    return Preview(shown, [] if undo else second_readings(entry, game))


def _row_so_far(line: str, game: Game) -> Line | None:
    current = game.in_progress
    if current is None or line.startswith("+"):
        return None
    if current.turns and game.rules.entering is not Entering.AS_YOU_GO:
        return None
    numbers, players = figures.read_numbers(line) or [], game.in_sheet_order(current.waiting)
    if not 1 < len(numbers) < len(players):
        return None
    shown = [*numbers, *["?"] * len(players)]
    return Line(", ".join(f"{name} {each}" for name, each in zip(players, shown, strict=False)))
