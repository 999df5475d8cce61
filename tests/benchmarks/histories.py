"""Games to measure against: eight players, dealt from a seeded deck and entered card by card."""

import json
import random
from datetime import date, timedelta
from functools import cache
from itertools import islice, product
from string import ascii_lowercase
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from scorekeeper.game.table.replay import replay
from scorekeeper.storage import format
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.listing import Listing
from tests.playing import EIGHT, setup_of
from tests.strategies import dealt_game

DIFFERENT_GAMES = 200


@cache
def whole_game(seed, rounds=10):
    return dealt_game(setup_of(EIGHT, rounds=rounds), random.Random(seed))


def history_of(path, games):
    """Written directly: syncing ten thousand files would only make the benchmark slower."""
    (path / "games").mkdir(parents=True)
    for number in range(1, games + 1):
        day = date(1990, 1, 1) + timedelta(number)
        tables = format.dump(
            whole_game(number % DIFFERENT_GAMES), format.Metadata(day, str(number))
        )
        (path / "games" / Listing(str(day), number).file_name).write_text(json.dumps(tables))
    return Folder(path)


def sit_down(folder, in_round):
    """Make current a game with three turns taken in this round. Returns a way back to that."""
    whole = whole_game(0, rounds=max(10, in_round + 1))
    game = replay(whole.setup, whole.log[: 8 * (in_round - 1) + 3])
    with folder.locked():
        stored = folder.add(game, format.Metadata(date.today(), "current"))
        folder.make_current(stored.file_name)
    file = folder.open(folder.find())
    return lambda: file.write(game, stored.metadata)


def season_sheet(games):
    rows = [f"Date,Round,{EIGHT.replace(' ', ',')}"]
    for number in range(games):
        game, day = whole_game(number % DIFFERENT_GAMES), date(1990, 1, 1) + timedelta(number)
        for each in game.rounds:
            points = (str(each.points[name]) for name in game.names)
            rows.append(",".join([str(day), str(each.number), *points]))
    return "\n".join(rows)


def record_with_undos(undos):
    """Each takes back a turn, and there is a round for every 30."""
    return "players: Ann Bob Cy\nrounds: 500\n" + ("hit\nundo\n" * 30 + "+a\n") * (undos // 30)


def write_oversized_workbook(path):
    """One megabyte that unpacks to a thousand."""
    with (
        ZipFile(path, "w", ZIP_DEFLATED) as book,
        book.open("xl/worksheets/sheet1.xml", "w") as part,
    ):
        for _ in range(1000):
            part.write(bytes(10**6))


def write_oversized_files(folder):
    """Write a file past each of several limits, and return their paths."""
    names = ("".join(letters) for letters in product(ascii_lowercase, repeat=4))
    texts = {
        "140000-rounds.csv": "Ann,Bob\n" + "1,0\n0,1\n" * 70_000,
        "100000-names.csv": "Player,Points\n"
        + "".join(f"N{name},1\n" for name in islice(names, 100_000)),
    }
    for name, text in texts.items():
        (folder / name).write_text(text)
    write_oversized_workbook(folder / "unpacks-large.xlsx")
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [["Ann", "Bob"], *[[1, 0]] * 160_000]:
        sheet.append(row)
    book.save(folder / "160000-rows.xlsx")
    return [folder / name for name in (*texts, "unpacks-large.xlsx", "160000-rows.xlsx")]
