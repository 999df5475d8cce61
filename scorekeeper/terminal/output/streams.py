"""Text in and out of any console, whatever its encoding and whether or not anyone is reading."""

import codecs
import errno
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from typing import IO, Any

from scorekeeper.game.names import is_printable
from scorekeeper.game.reddog.cards import Suit
from scorekeeper.notation.text import LONGEST_LINE, decode

_FALLBACK = "scorekeeper"
_STAND_INS = {
    **{suit.symbol: suit.value for suit in Suit},
    "·": "|",
    "→": "->",
    "│": "|",
    "’": "'",
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character) or unaccented or "?", error.start + 1


codecs.register_error(_FALLBACK, _stand_in)


class _Pipe(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
                raise
            return len(data)


def outlive_readers() -> None:
    """A reader that has gone must not turn a saved entry into a failure."""
    for name in "stdin", "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: PTH123, SIM115
        elif name != "stdin" and not stream.isatty():
            pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
            setattr(sys, name, io.TextIOWrapper(pipe, stream.encoding, line_buffering=True))


def prepare() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_FALLBACK)
    # Now, since it can't be done once anything has been read. A keyboard keeps its own encoding.
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape", newline=None)


def showable(text: str) -> str:
    """The text with nothing that the terminal would obey, or could not encode."""
    if not text.isprintable():
        text = "".join(each if each == "\n" or is_printable(each) else "?" for each in text)
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, _FALLBACK).decode(encoding)


def can_show(text: str) -> bool:
    return showable(text) == text


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def stop_writing(stream: IO[str]) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def write_json(data: object, *, stderr: bool = False) -> None:
    print(json.dumps(data), file=sys.stderr if stderr else sys.stdout, flush=True)


def write_bytes(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def typed(text: str) -> str:
    """An argument or a line as it was meant, even if the locale could not decode it."""
    if re.search("[\udc80-\udcff]", text):
        text, _ = decode(text.encode("utf-8", "surrogateescape"))
    return text


def line_of(words: Iterable[str] | None) -> str:
    """The same line, whether or not the words were in quotes."""
    return typed(" ".join(words or []))


def input_lines() -> Iterator[str]:
    """Line by line as they arrive, and never more of one than it takes to refuse it."""
    while line := sys.stdin.readline(LONGEST_LINE + 2):
        yield line.removesuffix("\n")
