"""What can be typed just now, with this table's own names."""

from collections.abc import Sequence

from scorekeeper.game.entries.amendments import Replaced
from scorekeeper.game.entries.bids import Answered, AnswersFixed
from scorekeeper.game.entries.calls import Added, AddedFixed, Called
from scorekeeper.game.entries.moves import Misdealt
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored
from scorekeeper.game.names import Person
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.variant import Step
from scorekeeper.notation.lines import write_entry


def examples(game: Game) -> dict[str, str]:
    """Return three lines that would be accepted now, each with its purpose, commonest first."""
    current, rules = game.in_progress, game.rules
    if current is None:
        return _after_the_finish(game)
    lines = game.variant.examples(current.inputs, current.waiting)
    last = game.in_sheet_order(current.waiting)[-1]
    if rules.named_winner and not rules.lowest_wins:  # It may have no points at all.
        return {f"winner {last}": "for who won"} | lines
    if len(lines) > 2:
        return lines
    if not (rules.has_finish or game.rounds[0].turns):  # It may be a game with no points.
        return lines | {f"winner {last}": "for who won"}
    return lines | {f"add {last} 10": "for a bonus"}


def _after_the_finish(game: Game) -> dict[str, str]:
    """Return the examples for a game that is over."""
    if game.sheet.ended:
        return {"rematch": "to play again", "sheet": "for the rounds", "undo": "to go back"}
    return {"rematch": "to play again", "2 more rounds": "to play on", "undo": "to go back"}


def correction_of_last_entry(game: Game, about: Sequence[Person] = ()) -> str | None:
    """Return a "fix" line for the last entry that gave a figure, or None if there is none.

    It repeats what the sheet says, so typing it does no harm. If the entry gave figures for the
    people that a line was `about`, it has only theirs.
    """
    for entry in reversed(game.in_force):
        if isinstance(entry, Misdealt | Replaced):  # What came before may no longer be there.
            return None
        if correction := _as_a_correction(entry, game, about):
            return write_entry(correction, game)
    return None


def _as_a_correction(entry: Entry, game: Game, about: Sequence[Person]) -> Entry | None:
    match entry:
        case Played(number, player, turn) | Fixed(number, player, turn):
            return Fixed(number, player, turn)
        case Added(number, player) | AddedFixed(number, player):
            return AddedFixed(number, player, game.added_in_round(number).get(player, 0))
        case Scored(number, points) | Called(number, points) | Restated(number, points):
            if game.variant.has_claims:  # There it says who scored in the whole round.
                return Restated(number, game.points_in_round(number))
            written = game.figures_in_round(number)
            seats = [each.seat for each in about if each.seat in points] or points
            return Restated(number, {seat: written[seat] for seat in game.in_sheet_order(seats)})
        case Answered(number, answers):
            theirs = {each: answers[each] for each in answers if _is_among(each, about)} or answers
            if entry.step is Step.BIDS:
                return AnswersFixed(number, theirs, {})
            return AnswersFixed(number, {}, theirs)
        case AnswersFixed():
            return entry
    return None


def _is_among(person: Person, people: Sequence[Person]) -> bool:
    return any(person in (each, Person(each.seat)) for each in people)


def in_a_sentence(lines: dict[str, str]) -> str:
    return "; ".join(f'"{line}" {purpose}' for line, purpose in lines.items())
