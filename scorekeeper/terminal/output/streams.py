"""Text in and out of any console, whatever its encoding and whether or not anyone is reading."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from typing import IO, Any

from scorekeeper.game.names import is_printable
from scorekeeper.game.variants.red_dog.cards import Suit
from scorekeeper.notation.text import LONGEST_LINE

_FALLBACK = "scorekeeper"
_STAND_INS = {
    **{suit.symbol: suit.value for suit in Suit},
    "·": "|",
    "→": "->",
    "│": "|",
    "’": "'",
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Return a plain stand-in for a character that the console can't encode, as a codec handler."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character) or unaccented or "?", error.start + 1


codecs.register_error(_FALLBACK, _stand_in)


class _Pipe(io.FileIO):
    def write(self, data: Any) -> int:
        """Write to the pipe, and carry on as if all went well if its reader has gone."""
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
                raise
            return len(data)


def ignore_closed_pipes() -> None:
    """Make output to a closed pipe harmless, so that a saved entry is never reported as
    a failure.
    """
    for name in "stdin", "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: PTH123, SIM115
        elif name != "stdin" and not stream.isatty():
            pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
            setattr(sys, name, io.TextIOWrapper(pipe, stream.encoding, line_buffering=True))


def prepare() -> None:
    """Set up the standard streams, so that no character in or out can raise an error."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_FALLBACK)
    # Now, since it can't be done once anything has been read. A keyboard keeps its own encoding.
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape", newline=None)


def showable(text: str) -> str:
    """Return the text with nothing in it that the terminal would obey, or could not encode."""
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


def line_of(words: Iterable[str] | None) -> str:
    """Return a command's arguments as one line, the same whether or not they were in quotes."""
    return " ".join(words or [])


def input_lines() -> Iterator[str]:
    """Yield standard input's lines as they arrive, cutting short any that is too long."""
    while line := sys.stdin.readline(LONGEST_LINE + 2):
        yield line.removesuffix("\n")
