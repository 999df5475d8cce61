"""Where each game in a record begins, and which lines are its title, header and entries."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from scorekeeper.game.names import name_key
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.notation.figures import is_number
from scorekeeper.notation.text import LONGEST_LINE, located_at, require_few_lines, without_comment
from scorekeeper.notation.turn_words import read_turn

SETTINGS = (
    "finish",
    "rounds",
    "to",
    "scoring",
    "tiebreak",
    "cards",
    "dealer",
    "playing",
    "wins",
    "rules",
)
HEADINGS = ("players", "date", *SETTINGS)
OF_AN_EXPORT = {"identity": r"(?:format-1-)?[\da-f]{32}", "began": r"(?:[01]\d|2[0-3]):[0-5]\d"}
_LONGEST_TITLE = 20  # lines
_PLAYERS_LINE = re.compile(r"(?:^|[\r\n])[^\w\r\n#]*players[^\w\r\n]*[:：]", re.IGNORECASE)


class FileLine(NamedTuple):
    number: int
    text: str

    def __str__(self) -> str:
        return f"line {self.number}"

    @property
    def label(self) -> str | None:
        """What stands before the line's first colon, in its compared form, or None."""
        label, colon, _ = self.text.partition(":")
        return name_key(label) if colon else None

    @property
    def value(self) -> str:
        return self.text.partition(":")[2].strip()


Header = dict[str, FileLine]


def is_record(text: str) -> bool:
    return bool(_PLAYERS_LINE.search(text))


def split_records(raw_lines: Iterable[str]) -> list[tuple[list[FileLine], Header, list[FileLine]]]:
    """Return the title, header and entries of each game in a file's lines."""
    return [_split_parts(lines) for lines in _split_games(_lines_with_text(raw_lines))]


def _lines_with_text(raw_lines: Iterable[str]) -> Iterator[FileLine]:
    """Yield the lines that are neither blank nor only a comment, each with its number."""
    for number, raw in enumerate(raw_lines, 1):
        # A quick look first: there may be millions of blank lines and comments.
        if raw and (len(raw) > LONGEST_LINE or raw.lstrip()[:1] not in ("", "#")):
            with located_at(f"line {number}"):
                if text := without_comment(raw):
                    yield FileLine(number, text)


def _split_games(lines: Iterable[FileLine]) -> list[list[FileLine]]:
    """Return the lines of each game. A second list of players starts another, with its header."""
    games: list[list[FileLine]] = [[]]
    names_at = None
    for line in lines:
        current = games[-1]
        if line.label == "players" and names_at is not None and not _is_a_turn(line):
            start = len(current)
            while start > names_at + 1 and _belongs_to_a_header(current, start - 1, line):
                start -= 1
            if (
                not all(map(_is_heading, current[names_at:]))
                or current[-1].number + 1 < line.number
            ):
                games[-1:] = current[:start], current[start:]
                names_at = None
        if line.label == "players" and names_at is None:
            names_at = len(games[-1])
        games[-1].append(line)
        require_few_lines(games[-1])
    return games


def _belongs_to_a_header(lines: list[FileLine], index: int, names: FileLine) -> bool:
    """Return whether `lines[index]` is part of the next game's header, such as its title or date.

    `names` is that game's list of players, further down.
    """
    line = lines[index]
    touches = line.number + len(lines) - index == names.number
    stands_apart = lines[index - 1].number + 1 < line.number
    return touches and (_is_heading(line) or (stands_apart and not line.text.startswith("+")))


def _split_parts(lines: list[FileLine]) -> tuple[list[FileLine], Header, list[FileLine]]:
    """Return one game's title, header and entries, or refuse a header with no players
    or a repeat.
    """
    start = next((index for index, line in enumerate(lines) if _is_heading(line)), len(lines))
    header: Header = {}
    for line in lines[start:]:
        if not _is_heading(line):
            break
        heading = "finish" if line.label in ("rounds", "to") else str(line.label)
        if heading in header:
            raise NotUnderstood(f"{line}: {header[heading]} gave the {heading}. Keep one of them.")
        header[heading] = line
    entries = lines[start + len(header) :]
    if "players" not in header:
        place = f"{entries[0]}: {quoted(entries[0].text)} ends the header. " if entries else ""
        raise NotUnderstood(f'{place}Start the header with the names: "players: Ann, Bob".')
    if start > _LONGEST_TITLE:
        raise NotUnderstood(f'{lines[0]}: this is long for a title. Start each line with "#".')
    return lines[:start], header, entries


def _is_heading(line: FileLine) -> bool:
    """Return whether a line is a heading, such as "dealer: Ann".

    A player may be called Date or Dealer, so that depends on what follows the colon.
    """
    if line.label in OF_AN_EXPORT:
        return bool(re.fullmatch(OF_AN_EXPORT[line.label], line.value))
    if line.label not in HEADINGS:
        return False
    if line.label in ("players", "dealer"):
        return True
    if line.label == "rules":
        return not _is_a_turn(line)
    with suppress(Refusal):
        read_turn(line.value, None)
        return False
    return True


def _is_a_turn(line: FileLine) -> bool:
    """Return whether what follows the line's colon is a turn or points, and not a setting."""
    with suppress(Refusal):
        read_turn(line.value.removesuffix(" anyway"), None)
        return True
    return ":" in line.value or is_number(line.value)
