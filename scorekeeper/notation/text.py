"""From bytes to tidy lines, and the limits on both."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sized
from contextlib import contextmanager

from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal

LONGEST_LINE = 1_000
LARGEST_FILE = 5_000_000
MOST_LINES = 20_000  # room for a game to 500 points, entered card by card
WESTERN = "cp1252"

# The full-width forms come from East Asian keyboards; the invisible ones, from notes apps.
_PLAIN = str.maketrans("：，＝＋＃", ":,=+#", "\ufeff\u200b")
_NOTE = re.compile(r"(note [^:#]*(?:#\d[^#]*)+)(?:#.*)?", re.IGNORECASE)  # "note game #3"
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
    line = tidy(line)
    note = "#" in line and _NOTE.fullmatch(line)
    return (note[1] if note else line.partition("#")[0]).strip()


def with_plain_commas(line: str, names: Iterable[str] = ()) -> str:
    """An ideographic comma parts names, unless it is inside one, or the line has no list in it."""
    if "、" not in line or re.fullmatch(r"(?i)(?:join|replace|note) [^:]+", line):
        return line
    whole = [re.escape(name) for name in names if "、" in name]
    return re.sub(
        "|".join([*whole, "、"]),
        lambda found: "," if found[0] == "、" else found[0],
        line,
        flags=re.I,
    )


def split_lines(text: str) -> list[str]:
    # Not str.splitlines, which also splits at characters that no editor counts as a line end.
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def require_few(lines: Sized) -> None:
    if len(lines) > MOST_LINES:
        raise NotAllowed(f"It has over {MOST_LINES:,} lines of play. Split it into two files.")


def require_small(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise NotAllowed(f"It is over {LARGEST_FILE // 10**6} MB. Split it into smaller files.")


def decode(data: bytes, encoding: str | None = None) -> str:
    require_small(data)
    try:
        return data.decode(encoding or encoding_of(data))
    except UnicodeError:
        raise NotUnderstood(
            f"It is not plain text in {encoding or 'one encoding'}. "
            "Save it as UTF-8, or name its encoding with --encoding."
        ) from None
    except LookupError:
        raise NotUnderstood(f"{encoding} is no encoding. Try one like cp1250 or utf-8.") from None


def encoding_of(data: bytes) -> str:
    """UTF-8 or UTF-16, where the bytes show it; or else the commonest of the others."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    if data.count(0) * 4 > len(data):
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    # Good accents in UTF-8 settle it: Windows-1252 would garble those names and not complain.
    text = data.decode("utf-8", "replace")
    bad = text.count("\ufffd")
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    return WESTERN if bad > good else "utf-8"


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the file or line in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        refusal.reason = f"{place}: {refusal.reason}"
        raise
