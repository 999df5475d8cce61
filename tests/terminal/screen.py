"""The real program in a pseudo-terminal, and what a person would see there."""

import sys
import time
from contextlib import suppress

import pexpect
import pyte
import pytest

from tests.playing import PROGRAM

PATIENCE = 20


class Terminal:
    def __init__(self, *args, columns=80, rows=60):
        if sys.platform == "win32":
            pytest.skip("It needs a pseudo-terminal.")
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(PROGRAM[0], [*PROGRAM[1:], *args], dimensions=(rows, columns))
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    @property
    def prompt(self):
        return self.screen.display[self.screen.cursor.y].rstrip()

    def wait(self, ready):
        deadline = time.monotonic() + PATIENCE
        while not ready():
            assert time.monotonic() < deadline, self.text
            with suppress(pexpect.TIMEOUT, pexpect.EOF):
                self._stream.feed(self.child.read_nonblocking(65536, timeout=0.05))

    def shows(self, words):
        self.wait(lambda: words in self.text)

    def asks(self, prompt):
        self.wait(lambda: self.prompt == prompt)

    def press(self, keys):
        self.child.send(keys.encode())

    def enter(self, line, then):
        self.press(f"{line}\r")
        self.shows(then)

    def exit_code(self):
        self.wait(self.child.eof)
        return self.child.wait()
