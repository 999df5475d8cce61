"""Whether a sheet's figures are the score so far. Unless it proves that they are not, we ask."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.files.spreadsheets.cells import Points, number_in
from scorekeeper.files.spreadsheets.columns import Columns
from scorekeeper.files.spreadsheets.facts import FileFacts
from scorekeeper.files.spreadsheets.games import GameRows
from scorekeeper.game.refusals import Ambiguous
from scorekeeper.game.rules.choosing import game_key, is_red_dog
from scorekeeper.game.table.calls import summed
from scorekeeper.game.variants.red_dog.scorings import BEST_TURN

_FEWEST_ROUNDS = 3  # for a question, or a proof


class AsWritten(NamedTuple):
    """One game's figures, just as they stand in its rows."""

    rows: GameRows
    columns: Columns
    figures: Sequence[Points]  # with no blanks
    facts: FileFacts
    worksheet: str = ""  # as a refusal names it

    @property
    def place(self) -> str:
        return ": ".join(filter(None, [self.worksheet, self.rows.rounds[0].place]))

    @property
    def last_figures(self) -> Points:
        return {name: figure for row in self.figures for name, figure in row.items()}


def gains_from(totals: Sequence[Points]) -> list[Points]:
    """Return each round's own points, given the totals after each."""
    so_far: Points = {}
    gains = []
    for now in totals:
        gains.append({name: total - so_far.get(name, 0) for name, total in now.items()})
        so_far |= now
    return gains


def doubt_running_totals(games: Sequence[AsWritten]) -> None:
    """Note the doubt about each card game of a file, unless one of its games is proof."""
    long_games = [each for each in games if len(each.figures) >= _FEWEST_ROUNDS]
    proven = {_card_game(each) for each in long_games if _proves_they_are_rounds(each)}
    for game in long_games:
        asked = game.facts.asked
        if asked.running_totals is not None or "rules" in game.columns.labelled:
            continue
        if is_red_dog(asked.options.playing):
            is_in_doubt = _rises_as_red_dog_would(game)
        else:
            is_in_doubt = _card_game(game) not in proven
        if is_in_doubt:
            _note_the_doubt(game)


def _card_game(game: AsWritten) -> str:
    return game_key(game.facts.asked.options.playing or "")


def _proves_they_are_rounds(game: AsWritten) -> bool:
    """Return whether its totals, its hands or a fall back to 0 rule out running totals."""
    asked, figures = game.facts.asked, game.figures
    usual = asked.known(asked.options.playing) if asked.options.playing else None
    hands_total = {**(usual or {}), **asked.options.rules}.get("hands_total")
    hands_add_up = bool(hands_total) and all(sum(row.values()) == hands_total for row in figures)

    could_fall = (usual or {}).get("way") or any(
        min(row.values(), default=0) < 0 for row in figures
    )
    columns = ([row[name] for row in figures if name in row] for name in game.columns.players)
    falls_to_zero = any(then and not now for column in columns for then, now in pairwise(column))
    return _has_totals(game) or hands_add_up or (falls_to_zero and not could_fall)


def _has_totals(game: AsWritten) -> bool:
    """Return whether a row of totals has figures in it. Any that are wrong have been refused."""
    total = game.rows.total
    return bool(total and any(map(number_in, game.columns.scores(total))))


def _rises_as_red_dog_would(game: AsWritten) -> bool:
    """Return whether Red Dog's figures go up by one at a time to 2. Any more would be refused."""
    if game.rows.total or "scoring" in game.facts.asked.options.rules:
        return False
    zeros = dict.fromkeys(game.last_figures, 0)
    filled = [zeros | row for row in game.figures]
    steps = {gain for gains in gains_from(filled) for gain in gains.values()}
    return steps <= {0, 1} and max(filled[-1].values(), default=0) == BEST_TURN


def _note_the_doubt(game: AsWritten) -> None:
    def in_short(totals: Points) -> str:
        return " · ".join(f"{name} {total}" for name, total in totals.items())

    facts, sums = game.facts, dict(summed({}, *game.figures))
    facts.notes.doubt(
        f"{game.place}: nothing shows whether these are running totals.",
        f"What are the figures{facts.under}?",
        facts.answer(
            f"The score so far, to end on {in_short(game.last_figures)}", "--running-totals"
        ),
        facts.answer(f"Each round's points, to make {in_short(sums)}", "--no-running-totals"),
    )


def require_fresh_starts(games: Sequence[AsWritten]) -> None:
    """Refuse running totals that seem to carry on from the game before."""
    for before, game in pairwise(each for each in games if each.figures):
        last, first = before.last_figures, game.figures[0]
        are_running = before.facts.asked.running_totals and game.facts.asked.running_totals
        is_the_same_table = last.keys() == game.last_figures.keys()
        if are_running and is_the_same_table and all(first[name] >= last[name] for name in first):
            raise Ambiguous(
                f"{game.place}: another game begins here, but its figures seem to carry on "
                "from the last. Start each game from 0 or, if it is all one game, leave out the "
                "column that parts them with --column HEADING=skip."
            )
