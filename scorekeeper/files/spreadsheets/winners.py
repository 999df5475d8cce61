"""A Winner column: it is checked, as totals are, or else it names the winner."""

from collections.abc import Sequence

from scorekeeper.files.doubts import BLANK, Alternative
from scorekeeper.files.spreadsheets.cells import could_be_a_name, unguarded
from scorekeeper.files.spreadsheets.columns import Columns
from scorekeeper.files.spreadsheets.facts import FileFacts
from scorekeeper.files.spreadsheets.games import GameRows
from scorekeeper.game.entries.amendments import WinnersNamed
from scorekeeper.game.names import name_key
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.players import players_matching, read_names
from scorekeeper.notation.text import located_at
from scorekeeper.notation.words import AND


def _cells_of(rows: GameRows, columns: Columns) -> list[str]:
    """Return the different things that one game has in its Winner column."""
    cells = (columns.cell(row, "winner") for row in [*rows.rounds, *filter(None, [rows.total])])
    return list(
        {name_key(each): unguarded(each) for each in cells if could_be_a_name(each)}.values()
    )


def is_of_whole_games(games: Sequence[GameRows], columns: Columns) -> bool:
    """Return whether a Winner column says one thing for each game, and is not about its hands."""
    return all(len(_cells_of(rows, columns)) < 2 for rows in games)


def with_its_winner(game: Game, rows: GameRows, columns: Columns, facts: FileFacts) -> Game:
    """Return the game as won by those in its Winner column, unless that is only to be checked."""
    cells = _cells_of(rows, columns)
    if not cells:
        return game
    place = (rows.total or rows.rounds[-1]).place
    if columns.winner_heading:
        _check(game, cells[0], place, columns.winner_heading, facts)
        return game
    with located_at(place):
        if len(cells) > 1:
            raise NotUnderstood(f"its winner is {listed(map(quoted, cells), 'or')}. Keep one.")
        named = tuple(player for player, _ in read_names(cells[0], game.names, AND))
        if set(named) == set(game.winners) and game.variant.refereed:
            return game
        return game.after(WinnersNamed(named).checked(game))


def _check(game: Game, cell: str, place: str, heading: str, facts: FileFacts) -> None:
    """Note a doubt, unless the points make the one player in this cell the winner."""
    named, playing = players_matching(cell, game.names), game.rules.playing
    needs_a_name = game.rules.named_winner or (facts.asked.known(playing) or {}).get("named_winner")
    if len(named) != 1 or (game.winners == tuple(named) and not needs_a_name):
        return

    answers = []
    if game.variant.refereed:
        answers.append(Alternative.of(BLANK, "--playing", BLANK))
    else:
        if named[0] == game.standings[-1].name and named[0] not in game.winners:
            best = "highest" if game.rules.lowest_wins else "lowest"
            answers.append(facts.answer(f"The {best} total", f"--{best}-wins"))
        answers.append(Alternative.of("Whoever is named there", "--column", f"{heading}=winner"))
    answers.append(
        Alternative.of("The points. Leave that column out", "--column", f"{heading}=skip")
    )
    why = f"but the points make it {listed(game.winners or ['nobody'])}"
    if game.winners == tuple(named):
        why = f"and {playing} is not won on points"
    facts.notes.doubt(
        f"{place}: {named[0]} is down as the winner, {why}.", f"What wins{facts.under}?", *answers
    )
