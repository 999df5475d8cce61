import io
import json
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.app import run

_SHARED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=60, **_SHARED)
settings.register_profile("thorough", max_examples=1000, **_SHARED)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--turns-each", type=int, default=3, help="for each of 8 writers at once")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch real games, or depend on the console that it was started from."""
    path = tmp_path / "home"
    monkeypatch.setenv("SCOREKEEPER_HOME", str(path))
    for name in "COLUMNS", "LINES", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each start compiles it all
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    return path


@pytest.fixture
def folder(home):
    return Folder(home)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        return [line.split() for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command in this process.

    Only the first argument is split. A `code` of None takes any.
    """

    def command(words, *more, stdin="", code=0):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        outcome = Outcome(run([*words.split(), *map(str, more)]), *capsys.readouterr())
        assert code in (outcome.code, None), outcome
        return outcome

    return command
