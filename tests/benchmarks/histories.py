"""Games to measure against: eight players, dealt from a seeded deck and entered card by card."""

import json
import random
from datetime import date, timedelta
from functools import cache

from scorekeeper.game.table.replay import replay
from scorekeeper.storage import format
from scorekeeper.storage.folder import Folder, Listing
from tests.playing import EIGHT, setup_of
from tests.strategies import dealt_game

DIFFERENT_GAMES = 200


@cache
def whole_game(seed, rounds=10):
    return dealt_game(setup_of(EIGHT, rounds=rounds), random.Random(seed))


def history_of(folder, games):
    """Written directly: syncing ten thousand files would only make the benchmark slower."""
    (folder / "games").mkdir(parents=True)
    for number in range(1, games + 1):
        day = date(1990, 1, 1) + timedelta(number)
        tables = format.dump(format.Contents(whole_game(number % DIFFERENT_GAMES), day))
        (folder / "games" / Listing(str(day), number).file_name).write_text(json.dumps(tables))
    return Folder(folder)


def sit_down(history, in_round):
    """Make current a game with three turns taken in this round. Returns a way back to that."""
    whole = whole_game(0, rounds=max(10, in_round + 1))
    game = replay(whole.setup, whole.log[: 8 * (in_round - 1) + 3])
    with history.locked():
        stored = history.add(game, date.today())
        history.make_current(stored)
    file = history.open(history.find())
    return lambda: file.write(game, stored.day, None)
