"""Reading the JSON that the first release exported.

It has no record in it, so the game is played again from its turns.
"""

from collections.abc import Collection
from contextlib import suppress

from scorekeeper.files.contents import setup_from_a_file
from scorekeeper.game.entries.amendments import Ended
from scorekeeper.game.entries.arrivals import Joined
from scorekeeper.game.entries.moves import Dealt, Left
from scorekeeper.game.entries.turns import Played
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.rules.choosing import Options, check_players
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.game.variants.red_dog.turns import CardTurn
from scorekeeper.notation.card_words import read_card
from scorekeeper.notation.rule_words import read_scoring, read_tiebreak
from scorekeeper.report.public_json import Data

Turns = dict[str, Turn]


def rebuild_from_first_json(data: Data, asked: Options) -> Game:
    """Return the game in a JSON export from the first release, by entering its turns again.

    Data of the wrong shape raises one of the exception types in DAMAGE.
    """
    rounds: list[Turns] = [{} for _ in data["rounds"]]
    for each in data["turns"]:
        if each["counted"]:
            rounds[each["round"] - 1][each["player"]] = _read_turn(each)
    tables, chairs = _who_was_seated(data, rounds), data["players"]
    starters = check_players(data["setup"]["players"], None)
    game = replay(setup_from_a_file(starters, _read_setup(data["setup"]) | asked))
    game = _seat_exactly(game, tables[0], chairs)
    for number, (turns, about) in enumerate(zip(rounds, data["rounds"], strict=True), 1):
        if game.over:
            break
        if about["dealer"] != game.current().dealer:
            game = _enter_if_allowed(game, Dealt(number, about["dealer"]))
        after = _play_round(game, turns, tables[number], chairs)
        if after.over and number < len(rounds):  # They can't have left until the next had begun.
            after = _play_round(game, turns, {*tables[number], *game.seating.seated}, chairs)
        game = after
    return _enter_if_allowed(game, Ended()) if data["round"] is None else game


def _play_round(game: Game, turns: Turns, next_table: set[str], chairs: list[str]) -> Game:
    """Enter one round's turns, and return the game with just the players in `next_table` seated for
    the next round.

    Newcomers and leavers move before the last turn, since that can decide whether there is a next
    round. `chairs` gives each newcomer's place round the table.
    """
    number, order = len(game.rounds), sorted(turns, key=lambda player: player in next_table)
    for player in order:
        if player == order[-1] and len(order) > 1:
            game = _seat_exactly(game, {*next_table, player}, chairs)
        game = game.after(Played(number, player, turns[player], anyway=True).checked(game))
    return _seat_exactly(game, next_table, chairs)


def _who_was_seated(data: Data, rounds: list[Turns]) -> list[set[str]]:
    """Return the players who were at the table in each round, and then at the end."""
    tables = [{row["name"] for row in data["standings"] if row["place"] is not None}]
    for number, turns in reversed(list(enumerate(rounds, 1))):
        earlier = {*rounds[number - 2]} if number > 1 else {*data["setup"]["players"]}
        idle = set()
        if number == data["round"]:
            idle = tables[0] & {*earlier, data["next"]} if turns else tables[0]
        if data["rounds"][number - 1]["extra"] and data["setup"]["tiebreak"] == "leaders":
            idle = tables[0]
        tables.insert(0, {*turns, *idle})
    return tables


def _seat_exactly(game: Game, table: Collection[str], chairs: list[str]) -> Game:
    """Make players join and leave until just those in `table` are seated, and return the game.

    `chairs` is everyone's order round the table.
    """
    number = len(game.rounds)
    for _ in range(2):  # A full table must lose somebody first, and a table of two gain somebody.
        for seat, player in enumerate(chairs):
            if player not in table:
                game = _enter_if_allowed(game, Left(number, player))
            elif player not in game.seating.seated:
                before = (name for name in reversed(chairs[:seat]) if name in game.seating.seated)
                game = _enter_if_allowed(game, Joined(number, player, next(before, None)))
    return game


def _enter_if_allowed(game: Game, entry: Entry) -> Game:
    with suppress(NotAllowed):
        return game if game.over else game.after(entry.checked(game))
    return game


def _read_setup(setup: Data) -> Options:
    """Return the rules and the dealer in an export's "setup"."""
    return Options.of(
        scoring=read_scoring(setup["scoring"]),
        cards=int(setup["cards"]),
        rounds=setup["rounds"] and int(setup["rounds"]),
        to=setup["to"] and int(setup["to"]),
        tiebreak=read_tiebreak(setup["tiebreak"]),
    ) | Options(dealer=setup["dealer"])


def _read_turn(turn: Data) -> Turn:
    """Return the turn that one item of an export's "turns" describes."""
    if not turn["target"]:
        return Turn(int(turn["points"]))
    card = read_card(turn["card"]) if turn["card"] else None
    return CardTurn(int(turn["match"]), read_card(turn["target"]), card)
