"""From bytes to tidy lines, and the limits on both."""

import codecs
from collections.abc import Iterator, Sized
from contextlib import contextmanager

from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal

LONGEST_LINE = 1_000
LARGEST_FILE = 5_000_000
MOST_LINES = 20_000  # room for a game to 500 points, entered card by card

# The full-width forms come from East Asian keyboards; the invisible ones, from notes apps.
_PLAIN = str.maketrans("：，、＝＋＃", ":,,=+#", "\ufeff\u200b")
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def within_limit(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise NotUnderstood(f"That line is over {LONGEST_LINE:,} characters. Shorten it.")
    return line


def tidy(line: str) -> str:
    """The line with plain punctuation and single spaces."""
    return " ".join(within_limit(line).translate(_PLAIN).split())


def without_comment(line: str) -> str:
    return tidy(line).partition("#")[0].strip()


def split_lines(text: str) -> list[str]:
    # Not str.splitlines, which also splits at characters that no editor counts as a line end.
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def require_few(lines: Sized) -> None:
    if len(lines) > MOST_LINES:
        raise NotAllowed(f"It has over {MOST_LINES:,} lines of play. Put one game in each file.")


def decode(data: bytes) -> str:
    """The text in UTF-8, UTF-16 or Windows-1252, whichever it is."""
    if len(data) > LARGEST_FILE:
        raise NotAllowed(f"It is over {LARGEST_FILE // 10**6} MB. Put one game in each file.")
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise NotUnderstood("It is not plain text in one encoding. Save it as UTF-8.") from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    if data.count(0) * 4 > len(data):
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    # One accent in good UTF-8 settles it: Windows-1252 would garble that name and not complain.
    return "cp1252" if data.decode("utf-8", "ignore").isascii() else "utf-8"


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the file or line in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        refusal.args = (f"{place}: {refusal}",)
        raise
