"""One game on the screen: its standings, its sheet and its result."""

from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.table.replay import Game
from scorekeeper.keeper.history import tonights_results
from scorekeeper.notation.turn_words import write_turn
from scorekeeper.report import champions, position, replies, scoresheet
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored
from scorekeeper.terminal.output.console import say, text
from scorekeeper.terminal.output.tables import Column, show_in_blocks, show_table, words


def show_result(folder: Folder, stored: Stored) -> None:
    show_standings(stored.game)
    if night := champions.who_leads_the_night(tonights_results(folder, stored)):
        say(Line(night, Tone.NOTE))


def show_standings(game: Game) -> None:
    rows, winners = game.standings, game.winners
    labels = [position.with_absence(game, name, name) if place else name for place, name, _ in rows]
    names = [text(label, "bold" if label in winners else "") for label in labels]
    columns = [
        Column("#", [row.place or "left" for row in rows]),
        words("Player", names),
        Column("Total", [row.total for row in rows]),
    ]
    if first_extra := next((each.number for each in game.deciding_rounds), None):
        columns.append(
            Column("In tiebreak", [_won_from(first_extra, game, row.name) for row in rows])
        )
    show_table(*columns)
    say("", Line(position.describe_outcome(game), Tone.HEADING))
    if tied := position.who_could_play_off(game):
        say(f'For {listed(tied)} to play it off, type "tiebreak leaders".')


def show_where_we_were(game: Game) -> None:
    show_standings(game)
    say(*(f"Note: {note}" for note in game.sheet.notes), *filter(None, [replies.last_entry(game)]))


def _won_from(number: int, game: Game, player: str) -> str:
    """The part of the total that came in the extra rounds, if the player was in any."""
    won = [points for points in game.points(player)[number - 1 :] if points is not None]
    return f"{sum(won):+}" if won else ""


def show_sheet(game: Game) -> None:
    players, totals, sheet = game.names, game.totals, scoresheet.rounds(game)
    # To the left, so that the digits line up whatever marks follow them.
    rounds = [Column(each.heading, _cells(each, players), "left") for each in sheet]
    names = [position.with_absence(game, name, name) for name in players]
    total = Column("Total", [totals.get(player, "") for player in players])
    added = [f"{points:+}" if points else "" for points in map(game.added, players)]
    show_in_blocks(words("Round", names), [*rounds, *[Column("Added", added)] * any(added), total])
    say("", scoresheet.legend(sheet, "d"), Line(position.describe_outcome(game), Tone.HEADING))


def _cells(shown: scoresheet.SheetRound, players: list[str]) -> list[str]:
    digits = max((len(str(cell.points)) for cell in shown.cells.values()), default=1)
    figures = (
        " " * (digits - len(str(cell.points))) + cell.figure if cell else "-".rjust(digits)
        for cell in map(shown.cells.get, players)
    )
    return [
        figure + "d" * (shown.dealer == name) for name, figure in zip(players, figures, strict=True)
    ]


def show_round(game: Game, number: int) -> None:
    """Each turn as it was entered, to settle an argument."""
    shown = next((each for each in scoresheet.rounds(game) if each.round == number), None)
    if shown is None or not shown.cells:
        raise NotAllowed(f"Round {number} has no turns. The sheet shows those that do.")
    turns = game.turns(number)
    say(
        Line(f"Round {number}" + (f" · {shown.dealer} dealt" if shown.dealer else ""), Tone.HEADING)
    )
    said = [words("Turn", [write_turn(turn) for turn in turns.values()])] * game.rules.refereed
    points = Column("Points", [cell.figure for cell in shown.cells.values()])
    show_table(words("Player", list(turns)), *said, points)
