"""The game record: a few header lines and then entries, as one would type in a notes app."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from difflib import get_close_matches
from typing import NamedTuple

from scorekeeper.game.names import identity
from scorekeeper.game.phrases import counted, quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.table.log import Fixed, Restated, RoundEntry, unwind
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.game.table.rules import Options, Setup, agree, approved_players
from scorekeeper.notation.dates import read_date
from scorekeeper.notation.entries import read_entry, read_turn, write_entry
from scorekeeper.notation.names import read_name, split_names
from scorekeeper.notation.options import SETTINGS, read_setting
from scorekeeper.notation.text import LONGEST_LINE, at, require_few, without_comment

_HEADINGS = ("players", "date", *SETTINGS)
_LONGEST_TITLE = 20  # lines
_PLAYERS_LINE = re.compile(r"(?:^|[\r\n])[^\w\r\n#]*players[^\w\r\n]*[:：]", re.IGNORECASE)
_ROUND_LINE = re.compile(r"round ?(\d{1,6}) ?:?")
_NAMED_TURN = re.compile(r"(?!fix (?:round )?\d)([^:]+):.+", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str

    def __str__(self) -> str:
        return f"line {self.number}"

    @property
    def label(self) -> str | None:
        label, colon, _ = self.text.partition(":")
        return identity(label) if colon else None

    @property
    def value(self) -> str:
        return self.text.partition(":")[2].strip()


class Record(NamedTuple):
    """A game from a file."""

    game: Game
    day: date | None
    skipped: Sequence[Line] = ()  # above the header, and taken for a title


def is_record(text: str) -> bool:
    return bool(_PLAYERS_LINE.search(text))


def read_record(raw_lines: Iterable[str], asked: Options) -> Record:
    title, header, entries = _parts(_written(raw_lines))
    setup = _read_header(header, asked, entries)
    for line in title:
        _require_title(line, setup)
    day = None
    if "date" in header:
        with at(str(header["date"])):
            day = read_date(header["date"].value)
    return Record(_play(setup, entries), day, title)


def _written(raw_lines: Iterable[str]) -> list[Line]:
    lines = []
    for number, raw in enumerate(raw_lines, 1):
        # A quick look first: there may be millions of blank lines and comments.
        if raw and (len(raw) > LONGEST_LINE or raw.lstrip()[:1] not in ("", "#")):
            with at(f"line {number}"):
                if text := without_comment(raw):
                    lines.append(Line(number, text))
            require_few(lines)
    return lines


def _parts(lines: list[Line]) -> tuple[list[Line], dict[str, Line], list[Line]]:
    start = next((index for index, line in enumerate(lines) if _is_heading(line)), len(lines))
    header: dict[str, Line] = {}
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


def _is_heading(line: Line) -> bool:
    """A player may be called Date or Dealer, so it depends on what follows the colon."""
    if line.label not in _HEADINGS:
        return False
    if line.label in ("players", "dealer"):
        return True
    try:
        read_turn(line.value)
    except NotUnderstood:
        return True
    return False


def _require_title(line: Line, setup: Setup) -> None:
    """Only a title may be passed over: not a mistyped heading, nor a turn that has strayed."""
    if near := get_close_matches(line.label or "", _HEADINGS, n=1, cutoff=0.75):
        raise NotUnderstood(f'{line}: {quoted(line.text)} is no heading. Is it "{near[0]}:"?')
    try:
        read_entry(line.text, replay(setup))
    except NotUnderstood:
        return
    except NotAllowed:
        pass
    raise NotUnderstood(f"{line}: {quoted(line.text)} is an entry. Move it below the header.")


def _read_header(header: dict[str, Line], asked: Options, entries: list[Line]) -> Setup:
    with at(str(header["players"])):
        players = approved_players(split_names(header["players"].value))
    options = Options()
    for line in header.values():
        if line.label in SETTINGS:
            with at(str(line)):
                options = read_setting(line.label, line.value).over(options)
                settle(players, options)
    options = asked.over(options)
    setup = settle(players, options)
    return setup if options.dealer else _dealt_as_the_turns_say(setup, entries)


def settle(players: tuple[str, ...], options: Options) -> Setup:
    """The setup of a game from a file, where the last seat dealt unless we hear otherwise."""
    dealer = players[-1] if options.dealer is None else read_name(options.dealer, players)
    return agree(players, dealer, options)


def _dealt_as_the_turns_say(setup: Setup, entries: list[Line]) -> Setup:
    """Find the dealer with whom the first turn that names a player falls to that player."""
    for index, line in enumerate(entries):
        if named := _NAMED_TURN.fullmatch(line.text):
            for dealer in reversed(setup.players):
                with suppress(Refusal):
                    game = _play(setup._replace(dealer=dealer), entries[:index])
                    if game.next_player == read_name(named[1], game.names):
                        return game.setup
            break
    return setup


def _play(setup: Setup, entries: Iterable[Line]) -> Game:
    game = replay(setup)
    for line in entries:
        with at(str(line)):
            if heading := _ROUND_LINE.fullmatch(identity(line.text)):
                require_round(game, int(heading[1]))
            elif not (game.over and identity(line.text) == "end"):
                game = game.after(read_entry(line.text, game))
    return game


def require_round(game: Game, number: int) -> None:
    current = game.in_progress
    if current is None:
        raise NotAllowed(
            f"The game was over after round {len(game.rounds)}. Check the finish and the tiebreak."
        )
    if number != current.number:
        raise NotAllowed(
            f"This says round {number}, but it is {game.next_player}'s turn in round "
            f"{current.number}. Look above for a missing or extra line."
        )


def write_record(game: Game, day: date | None) -> str:
    """Every entry in force, corrections included, so that it reads back as the very same game."""
    setup = game.setup
    finish = counted(setup.to, "point") if setup.to else counted(setup.rounds or 0, "round")
    lines = [
        f"players: {', '.join(setup.players)}",
        f"dealer: {setup.dealer}",
        f"finish: {finish}",
        f"scoring: {setup.scoring}",
        f"tiebreak: {setup.tiebreak}",
        f"cards: {setup.cards}",
        *([f"date: {day}"] if day else []),
    ]
    number = 0
    for entry in unwind(game.log).in_force:
        correction = isinstance(entry, Fixed | Restated)
        if isinstance(entry, RoundEntry) and not correction and entry.round != number:
            number = entry.round
            lines += ["", f"round {number}"]
        lines.append(write_entry(entry))
    return "\n".join(lines) + "\n"
