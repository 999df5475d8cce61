"""The doubts that one game's figures can raise. Each is noted, and changes nothing here."""

from collections.abc import Sequence

from scorekeeper.files.doubts import Alternative
from scorekeeper.files.spreadsheets.cells import CellRow, Points
from scorekeeper.files.spreadsheets.facts import FileFacts
from scorekeeper.files.spreadsheets.running_totals import gains_from
from scorekeeper.game.variants.red_dog.scorings import BEST_TURN
from scorekeeper.notation.rule_words import with_direction

_LIKELY_RED_DOG_TOTAL = 20


def why_not_red_dog(rows: Sequence[CellRow], points: Sequence[Points], *, final: bool) -> str:
    """Return the first figure that Red Dog is unlikely to have, as a sentence, or else "".

    With `final`, each row is a whole game.
    """
    most = _LIKELY_RED_DOG_TOTAL if final else BEST_TURN
    why = "unlike a total in Red Dog" if final else f"and a turn of Red Dog scores 0 to {most}"
    faults = (
        f"{row.place}: {player} has {won}, {why}."
        for row, scored in zip(rows, points, strict=True)
        for player, won in scored.items()
        if not 0 <= won <= most
    )
    return next(faults, "")


def doubt_the_game(cause: str, points: Sequence[Points], facts: FileFacts) -> None:
    """Note the doubt as to which card game this is. It may be Red Dog, written another way."""
    asked, label = facts.asked, facts.label
    answers = facts.card_games.which_game(label, facts.notes.file_name)
    figures = [won for each in points for won in each.values()]
    steps = [won for each in gains_from(points) for won in each.values()]
    if facts.card_games.named and all(0 <= figure <= BEST_TURN for figure in figures):
        answers.append(facts.answer("Red Dog", "playing Red Dog"))
    elif asked.totals and not facts.card_games.are_several:
        answers.append(Alternative.of("Red Dog", "--playing", "Red Dog"))
    elif asked.totals is None and not asked.running_totals and max(figures) > BEST_TURN:
        if all(0 <= step <= BEST_TURN for step in steps):
            answers.append(facts.answer("Red Dog, as the score so far", "--running-totals"))
        if all(0 <= figure <= _LIKELY_RED_DOG_TOTAL for figure in figures):
            answers.append(facts.answer("Red Dog, with a whole game in each row", "--totals"))
    facts.notes.doubt(cause, f"Which card game is it{facts.under}?", *answers)


def doubt_the_direction(facts: FileFacts, cause: str = "") -> None:
    """Note the doubt as to which total wins. Without a `cause` to think so, a script goes on."""
    facts.notes.doubt(
        cause or f"{facts.asked.options.playing} has not been played here.",
        f"Which total wins{facts.under}?",
        facts.answer("The highest", "--highest-wins"),
        facts.answer("The lowest", "--lowest-wins"),
        assumed="" if cause else "Took it that the highest total wins.",
    )


def doubt_penalties(rows: Sequence[CellRow], points: Sequence[Points], facts: FileFacts) -> None:
    """Doubt which total wins if just one player has 0 in each round, as whoever goes out would."""
    asked = facts.asked
    is_settled = asked.says_who_wins or with_direction(asked.options).rules.get("lowest_wins")
    has_one_zero = all(len(each) > 2 and [*each.values()].count(0) == 1 for each in points)
    if len(points) > 2 and has_one_zero and not is_settled:
        cause = f"{rows[-1].place}: just one player has 0 in each round, as with penalties."
        doubt_the_direction(facts, cause)


def doubt_the_rows(rows: Sequence[CellRow], facts: FileFacts) -> None:
    """Note the doubt as to whether the rows of one date are games or rounds."""
    answers = ("A whole game", "--totals"), ("One round", "--no-totals")
    # The rows of one table are alike, whichever card game they are.
    for_the_file = facts.label.in_a_cell
    facts.notes.doubt(
        f"{rows[1].place}: this has the same date as {rows[0].place}.",
        f"What is each row{'' if for_the_file else facts.under}?",
        *(Alternative.of(*each) if for_the_file else facts.answer(*each) for each in answers),
    )


def doubt_any_blanks(
    rows: Sequence[CellRow], points: Sequence[Points], players: Sequence[str], facts: FileFacts
) -> None:
    """Note the doubt as to what a blank costs, if one of the players has one."""
    for row, scored in zip(rows, points, strict=True):
        if missing := [name for name in players if name not in scored]:
            facts.notes.doubt(
                f"{row.place}: {missing[0]} has no figure, and the lowest total wins.",
                "What is a blank?",
                Alternative.of(
                    "A missed round, at its average", "--rules", "missed rounds average"
                ),
                Alternative.of("No points", "--rules", "missed rounds free"),
            )
            return
