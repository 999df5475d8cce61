"""A club secretary keeps files her own way, and follows every piece of advice from `import`.

Each real game has a number, which is its first player's first figure. She also plays at a table.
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

from scorekeeper.storage.folder import Folder
from tests.playing import stored_game

NAMES = ["scores.csv", "a/scores.csv", "b/scores.csv", "club.csv", "club(2).csv"]


@dataclass
class ScoreFile:
    players: list[str]
    games: list[list]  # each a date or None, its number, and a figure that may be corrected


class Secretary:
    def __init__(self, cli, folder, other, random, monkeypatch):
        self.cli, self.folder, self.other, self.random = cli, folder, other, random
        self.monkeypatch = monkeypatch
        self.files, self.numbers = {}, count(100)
        self.at_the_table, self.followed = set(), Counter()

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
        self.save(self.random.choice(NAMES), ScoreFile(players, games))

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
        self.save(name, ScoreFile(file.players, games))

    def rename(self):
        self.save(self.random.choice(NAMES), self.any_file()[1])

    def play(self):
        """A game at the table, on the date and with the players of one in a file."""
        _, file = self.any_file()
        day, players = self.random.choice(file.games)[0], " ".join(file.players)
        lines = f"{next(self.numbers)} 0", "end"
        played = stored_game(self.folder, *lines, players=players, rules="Rummy", day=day)
        self.at_the_table.add(played.id)

    def import_a_file(self):
        name, _ = self.any_file()
        flags = self.random.choice([[], [], [], ["--replace"], ["--add"], ["--restore"]])
        self.run_and_follow_the_advice(["import", name, "--playing", "Rummy", *flags])

    def run_and_follow_the_advice(self, command):
        said = self.run(command).replace("DATE", str(self.new_day()))
        advice = re.findall(r"scorekeeper (\w+ .*)", said)
        for line in self.random.sample(advice, len(advice)):
            self.followed[line.split()[-1]] += 1
            self.run(shlex.split(line))

    def export_and_import(self):
        if self.folder.listings():
            name = f"export.{self.random.choice(['csv', 'txt', 'json'])}"
            self.cli("export --all --force -o", name)
            before = self.stored()
            self.cli("import", name)
            assert self.stored() == before

    def merge(self):
        """The other computer has imported one of the files too."""
        with self.monkeypatch.context() as elsewhere:
            elsewhere.setenv("SCOREKEEPER_HOME", str(self.other.path))
            self.cli("import --playing Rummy --add", self.any_file()[0])
        self.run_and_follow_the_advice(["import", str(self.other.path)])

    def stored(self):
        games = self.folder.load_each(self.folder.listings(), print)
        return {each.id: (each.day, each.game) for each in games}

    def run(self, command):
        """Run a command just as it stands, check what it did, and return its words."""
        before = self.stored()
        _, out, err = self.cli("", *command, code=None)
        after = self.stored()
        assert before.keys() <= after.keys(), (command, out)
        changed = {each for each in before if before[each] != after[each]}
        assert not changed & self.at_the_table, (command, out)
        assert not changed or "--replace" in command, (command, out)
        for game_id in changed:
            assert list(self.folder.replaced.glob(f"*_{game_id}_*")), (command, out)
        return out + err


@pytest.mark.parametrize("seed", range(8))
def test_no_import_removes_a_game_or_changes_one_begun_at_a_table(
    cli, folder, tmp_path, monkeypatch, seed
):
    monkeypatch.chdir(tmp_path)
    she = Secretary(cli, folder, Folder(tmp_path / "other"), Random(seed), monkeypatch)
    she.write()
    she.play()
    chores = [she.write, *[she.edit] * 3, she.rename, she.play, she.export_and_import, she.merge]
    for _ in range(25):
        she.random.choice(chores)()
        she.import_a_file()
    assert she.followed["--replace"] + she.followed["--add"], "Nothing was ever held back."
