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
CODE_PAGES = (WESTERN, "cp1250", "cp1251", "cp1253", "cp932", "gb18030")  # of Windows

# Left free, a detector garbles short files: it reads François as Franþois.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *CODE_PAGES]

# The full-width forms come from East Asian keyboards; the invisible ones, from notes apps.
_PLAIN = str.maketrans("：，＝＋＃", ":,=+#", "\ufeff\u200b")
_NOTE = re.compile(r"(note [^:#]*(?:#\d[^#]*)+)(?:#.*)?", re.IGNORECASE)  # "note game #3"


def require_short_line(line: str) -> str:
    """Return the line, or refuse it if it is too long."""
    if len(line) > LONGEST_LINE:
        raise NotUnderstood(f"That line is over {LONGEST_LINE:,} characters. Shorten it.")
    return line


def tidy(line: str) -> str:
    """Return the line with plain punctuation and single spaces."""
    return " ".join(require_short_line(line).translate(_PLAIN).split())


def without_comment(line: str) -> str:
    """Return the tidied line without its "#" comment. A note may hold a "#3"."""
    line = tidy(line)
    note = "#" in line and _NOTE.fullmatch(line)
    return (note[1] if note else line.partition("#")[0]).strip()


def with_plain_commas(line: str, names: Iterable[str] = ()) -> str:
    """Return the line with each ideographic comma that separates names made a plain one.

    Those inside a player's name, a new name or a note are left alone.
    """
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


def require_few_lines(lines: Sized) -> None:
    if len(lines) > MOST_LINES:
        raise NotAllowed(f"It has over {MOST_LINES:,} lines of play. Split it into two files.")


def require_small_file(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise NotAllowed(f"It is over {LARGEST_FILE // 10**6} MB. Split it into smaller files.")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """Return the text in these bytes, and the encoding that it was read in."""
    chosen = encoding or _detect_encoding(data)
    try:
        return data.decode(chosen).removeprefix("\ufeff"), codecs.lookup(chosen).name
    except UnicodeError:
        raise NotUnderstood(
            f"It is not plain text in {encoding or 'one encoding'}. "
            "Save it as UTF-8, or name its encoding with --encoding."
        ) from None
    except LookupError:
        raise NotUnderstood(f"{encoding} is no encoding. Try one like cp1250 or utf-8.") from None


def _detect_encoding(data: bytes) -> str:
    import chardet  # slow to load

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=LARGEST_FILE)
    return found["encoding"] or "utf-8"


@contextmanager
def located_at(place: str) -> Iterator[None]:
    """Put a place, such as a file or a line, in front of any refusal raised inside the
    `with` block.
    """
    try:
        yield
    except Refusal as refusal:
        refusal.reason = f"{place}: {refusal.reason}"
        refusal.place = f"{place}: {refusal.place}"
        raise
