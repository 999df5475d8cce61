"""A club secretary keeps files her own way, and follows every piece of advice from `import`.

The model is small. Each real game has a number, which is its first player's first figure. Each
stored game is owned by the file that brought it in, where a file is a name and a line of versions.
"""

import re
import shlex
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from random import Random

import pytest

from scorekeeper.keeper import play
from scorekeeper.storage.folder import Folder
from tests.playing import stored_game

NAMES = ["scores.csv", "a/scores.csv", "b/scores.csv", "club.csv", "club(2).csv"]


@dataclass
class ScoreFile:
    key: int  # the same for every version of it
    players: list[str]
    games: list[list]  # each a date or None, its number, and a figure that may be corrected


class Secretary:
    def __init__(self, cli, folder, other, random, monkeypatch):
        self.cli, self.folder, self.other, self.random = cli, folder, other, random
        self.monkeypatch = monkeypatch
        self.files, self.owners, self.mended = {}, {}, set()
        self.numbers, self.noticed = count(100), set()

    def new_day(self):
        return date(2025, 1, 1) + timedelta(next(self.numbers))

    def new_game(self, *, dated):
        return [self.new_day() if dated else None, next(self.numbers), 1]

    def save(self, name, file):
        """Write the file in one of the ways in which spreadsheets do."""
        rows = [["Date", "Game", *file.players]]
        for day, number, figure in file.games:
            rows += [[day or "", number, number, 3], [day or "", number, -1, figure]]
        separator, ending = self.random.choice([",", ";"]), self.random.choice(["\n", "\r\n"])
        text = ending.join(separator.join(map(str, row)) for row in rows)
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(text.encode(self.random.choice(["utf-8", "utf-8-sig"])))
        self.files[name] = file

    def any_file(self):
        return self.random.choice(sorted(self.files.items()))

    def write(self):
        dated = self.random.random() < 0.7
        games = [self.new_game(dated=dated) for _ in range(self.random.randint(1, 3))]
        players = self.random.choice([["Ann", "Bob"], ["Ann", "Cy"], ["Dee", "Eve"]])
        self.save(self.random.choice(NAMES), ScoreFile(next(self.numbers), players, games))

    def edit(self):
        name, file = self.any_file()
        games = [list(game) for game in file.games]
        match self.random.choice(["correct", "add", "drop", "only save again"]):
            case "correct":
                self.random.choice(games)[2] += 1
            case "add":
                games.append(self.new_game(dated=bool(games[0][0])))
            case "drop" if len(games) > 1:
                games.remove(self.random.choice(games))
        self.save(name, ScoreFile(file.key, file.players, games))

    def rename(self):
        self.save(self.random.choice(NAMES), self.any_file()[1])

    def mend(self):
        if listings := self.folder.listings():
            game_id = self.random.choice(listings).id
            play.enter(self.folder, "note checked", game_id)
            self.mended.add(game_id)

    def import_a_file(self):
        name, file = self.any_file()
        command = ["import", name, "--playing", "Rummy", "--no-running-totals"]
        said = self.run(command, owner=(Path(name).name, file.key))
        commands = re.findall(r"scorekeeper ((?:import|delete) .*)", said)
        for command in self.random.sample(commands, len(commands)):
            self.run(shlex.split(command), owner=(Path(name).name, file.key))

    def export_and_import(self):
        if self.folder.listings():
            name = f"export.{self.random.choice(['csv', 'txt', 'json'])}"
            self.cli("export --all --force -o", name)
            before = self.stored()
            assert "scorekeeper delete" not in self.run(["import", name], owner=None)
            assert self.stored() == before

    def merge(self):
        """The other computer has a game of its own, and has imported one of the files too."""
        stored_game(
            self.other, f"{next(self.numbers)} 0", "end", players="Ann Bob", rules="playing Rummy"
        )
        name, _ = self.any_file()
        with self.monkeypatch.context() as elsewhere:
            elsewhere.setenv("SCOREKEEPER_HOME", str(self.other.path))
            self.cli("import --playing Rummy --no-running-totals", name)
        # A game that it holds twice got its notice there.
        theirs = Counter(map(number_of, self.stored(self.other).values()))
        self.noticed |= {number for number, copies in theirs.items() if copies > 1}
        self.run(["import", str(self.other.path)], owner=None)

    def stored(self, folder=None):
        folder = folder or self.folder
        games = folder.load_each(folder.listings(), print)
        return {each.id: (each.day, each.game) for each in games}

    def run(self, command, owner):
        """Run a command just as it stands, check what it did against the model, and
        return its words.
        """
        before = self.stored()
        _, out, err = self.cli("", *command, code=None)
        after = self.stored()
        for game_id, game in before.items():
            if self.owners[game_id] != owner or owner is None or game_id in self.mended:
                assert after.get(game_id) == game, (command, out)
        for game_id in after.keys() - before.keys():
            self.owners[game_id] = owner
            twins = [
                each
                for each in before
                if each in after and number_of(after[each]) == number_of(after[game_id])
            ]
            was_noticed = owner is None and number_of(after[game_id]) in self.noticed
            assert not twins or was_noticed or f"Game {game_id} is much like" in out, (command, out)
        return out + err


def number_of(stored):
    _, game = stored
    return game.rounds[0].points[game.names[0]]


@pytest.mark.parametrize("seed", range(8))
def test_no_other_import_s_game_changes_and_none_is_doubled_without_a_notice(
    cli, folder, tmp_path, monkeypatch, seed
):
    monkeypatch.chdir(tmp_path)
    she = Secretary(cli, folder, Folder(tmp_path / "other"), Random(seed), monkeypatch)
    she.write()
    chores = [she.write, she.edit, she.edit, she.rename, she.mend, she.export_and_import, she.merge]
    for _ in range(12):
        she.random.choice(chores)()
        she.import_a_file()
    assert she.stored()
