"""The game record: a few header lines and then entries, as one would type in a notes app."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, time
from difflib import get_close_matches
from typing import NamedTuple

from scorekeeper.files.contents import Asked, Found, setup_from_a_file
from scorekeeper.files.reading import Reading
from scorekeeper.files.tally import require_round
from scorekeeper.game.names import identity, told_apart, unquoted
from scorekeeper.game.phrases import counted, quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.rules.choosing import Options, approved_players, is_red_dog
from scorekeeper.game.rules.declared import RULES, Setup
from scorekeeper.game.scoring import POINTS
from scorekeeper.game.table.log import RoundEntry
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.notation.dates import Order, date_within, order_shown_by, read_date
from scorekeeper.notation.figures import is_number
from scorekeeper.notation.lines import as_in_format, is_plain_entry, read_entry, write_entry
from scorekeeper.notation.new_players import VERSUS, read_table
from scorekeeper.notation.players import leading_name, read_name, write_new_name
from scorekeeper.notation.rule_words import Known, read_changes, read_setting, write_changes
from scorekeeper.notation.text import LONGEST_LINE, at, require_few, without_comment
from scorekeeper.notation.turn_words import read_turn
from scorekeeper.storage.format import Label

_SETTINGS = (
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
_HEADINGS = ("players", "date", *_SETTINGS)
_OF_AN_EXPORT = {"identity": r"(?:format-1-)?[\da-f]{32}", "began": r"(?:[01]\d|2[0-3]):[0-5]\d"}
_WITH_A_HEADING = ("playing", "rounds", "to", "lowest_wins", "scoring", "tiebreak", "cards")
_AS_EXPORTED = {"players", "dealer", "tiebreak"}
_LONGEST_TITLE = 20  # lines
_PLAYERS_LINE = re.compile(r"(?:^|[\r\n])[^\w\r\n#]*players[^\w\r\n]*[:：]", re.IGNORECASE)
_ROUND_LINE = re.compile(r"round ?(\d{1,6}) ?:?")
_NAMED_TURN = re.compile(r"(?!fix (?:round )?\d|note )([^:]+):.+(?<! anyway)", re.IGNORECASE)


class FileLine(NamedTuple):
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


Header = dict[str, FileLine]


def is_record(text: str) -> bool:
    return bool(_PLAYERS_LINE.search(text))


def read_records(raw_lines: Iterable[str], asked: Asked, reading: Reading) -> list[Found]:
    records = [_parts(lines) for lines in _each_game(_written(raw_lines))]
    dates = [header["date"].value for _, header, _ in records if "date" in header]
    order = asked.order or order_shown_by(dates)
    games = []
    for title, header, entries in asked.progress(records, "Reading games"):
        game = _read_game(header, entries, asked.options, asked.known)
        for line in title:
            _require_title(line, game.setup)
            reading.leave_out(f"{line} {quoted(line.text)}", "as a title")
        mark, began = (header[each].value if each in header else None for each in _OF_AN_EXPORT)
        found = Found(game, *_day(title, header, order), identity=mark)
        games.append(found._replace(began=time.fromisoformat(began) if began else None))
    return games


def _day(title: list[FileLine], header: Header, order: Order | None) -> tuple[date | None, bool]:
    if "date" in header:
        with at(str(header["date"])):
            return read_date(header["date"].value, order, in_a_file=True), False
    for line in title:
        with suppress(NotUnderstood):
            return read_date(date_within(line.text) or "", order), True
    return None, False


def _written(raw_lines: Iterable[str]) -> Iterator[FileLine]:
    for number, raw in enumerate(raw_lines, 1):
        # A quick look first: there may be millions of blank lines and comments.
        if raw and (len(raw) > LONGEST_LINE or raw.lstrip()[:1] not in ("", "#")):
            with at(f"line {number}"):
                if text := without_comment(raw):
                    yield FileLine(number, text)


def _each_game(lines: Iterable[FileLine]) -> list[list[FileLine]]:
    """Another list of players starts another game, along with the lines directly above it."""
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
        require_few(games[-1])
    return games


def _belongs_to_a_header(lines: list[FileLine], index: int, names: FileLine) -> bool:
    line = lines[index]
    touches = line.number + len(lines) - index == names.number
    stands_apart = lines[index - 1].number + 1 < line.number
    return touches and (_is_heading(line) or (stands_apart and not line.text.startswith("+")))


def _parts(lines: list[FileLine]) -> tuple[list[FileLine], Header, list[FileLine]]:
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
    """A player may be called Date or Dealer, so it depends on what follows the colon."""
    if line.label in _OF_AN_EXPORT:
        return bool(re.fullmatch(_OF_AN_EXPORT[line.label], line.value))
    if line.label not in _HEADINGS:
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
    with suppress(Refusal):
        read_turn(line.value.removesuffix(" anyway"), None)
        return True
    return ":" in line.value or is_number(line.value)


def _require_title(line: FileLine, setup: Setup) -> None:
    """Only a title may be passed over: not a mistyped heading, nor a turn that has strayed."""
    if near := get_close_matches(line.label or "", _HEADINGS, n=1, cutoff=0.75):
        raise NotUnderstood(f'{line}: {quoted(line.text)} is no heading. Is it "{near[0]}:"?')
    if is_plain_entry(line.text, replay(setup)):
        raise NotUnderstood(f"{line}: {quoted(line.text)} is an entry. Move it below the header.")


def _read_game(header: Header, entries: list[FileLine], asked: Options, known: Known) -> Game:
    with at(str(header["players"])):
        names, options = _read_players(header)
        players = told_apart(names)
    # The game's name comes first, since it decides which rules there can be.
    for line in sorted(
        header.values(), key=lambda line: (line.label != "playing", line.label != "rules")
    ):
        if line.label in _SETTINGS:
            with at(str(line)):
                options |= _read_setting(line, players, known)
                setup_from_a_file(players, options | asked if asked.playing else options)
    options |= asked
    with at(str(header["players"])):
        approved_players(players, options.playing)
    setup = setup_from_a_file(players, options)
    if setup.rules.refereed and not options.dealer:
        setup = _dealt_as_the_turns_say(setup, entries)
    try:
        return _play(setup, entries)
    except NotAllowed:
        for older in 2, 1:  # It may have been exported under the older rulings.
            with suppress(Refusal):
                return _play(setup, entries, older)
        raise


def _read_setting(line: FileLine, players: Sequence[str], known: Known) -> Options:
    if line.label == "rules":
        return read_changes(line.value, players, known)
    return read_setting(str(line.label), line.value)


def _read_players(header: Header) -> tuple[list[str], Options]:
    """Between commas a name is as written, so that "Dad & Tom" stays the team that was exported."""
    text = header["players"].value
    *most, last = [name.strip() for name in text.split(",") if name.strip()] or [""]
    as_exported = header.keys() >= _AS_EXPORTED and header.keys() & {"finish", "rules"}
    has_teams = (any(" and " in name for name in most) or "&" in text) and not re.search(
        VERSUS, text
    )
    if most and (as_exported or has_teams):
        return [unquoted(name) for name in [*most, last]], Options()
    return read_table(text)


def _dealt_as_the_turns_say(setup: Setup, entries: list[FileLine]) -> Setup:
    """Find the dealer with whom the first turn that names a player falls to that player."""
    for index, line in enumerate(entries):
        named = _NAMED_TURN.fullmatch(line.text)
        if name := named[1] if named else _spoken_name(line, setup):
            for dealer in reversed(setup.players):
                with suppress(Refusal):
                    game = _play(setup._replace(dealer=dealer), entries[:index])
                    if game.next_player == read_name(name, game.names):
                        return game.setup
            break
    return setup


def _spoken_name(line: FileLine, setup: Setup) -> str | None:
    name = leading_name(line.text, setup.players)
    if name and not is_plain_entry(line.text, replay(setup)):
        with suppress(Refusal):
            read_turn(identity(line.text).removeprefix(identity(name)), None, after_a_name=True)
            return name
    return None


def _play(setup: Setup, lines: Iterable[FileLine], older_format: int = 0) -> Game:
    game, log = replay(setup), []
    for line in lines:
        with at(str(line)):
            if heading := _ROUND_LINE.fullmatch(identity(line.text)):
                require_round(game, int(heading[1]))
            elif not (game.over and identity(line.text) == "end"):
                entry = as_in_format(older_format, read_entry(line.text, game))
                # The log is kept apart, since copying it at every line would slow a long record.
                game = replace(game.after(entry), log=())
                log.append(entry)
    return replace(game, log=tuple(log))


def write_record(game: Game, label: Label) -> str:
    """Every entry in force, corrections included, so that it reads back as the very same game."""
    players, dealer, rules = game.setup
    finish = (
        counted(rules.to, "point") if rules.to else rules.rounds and counted(rules.rounds, "round")
    )
    header = {
        "players": ", ".join(map(write_new_name, players)),
        "dealer": dealer,
        "playing": not is_red_dog(rules.playing) and rules.playing,
        "finish": finish or (not rules.has_finish and "none"),
        "wins": not is_red_dog(rules.playing) and ("lowest" if rules.lowest_wins else "highest"),
        "scoring": rules.scoring is not POINTS and rules.scoring.name,
        "tiebreak": rules.tiebreak.name,
        "cards": rules.cards,
        "rules": write_changes(
            {
                name: value
                for name, value in rules.values.items()
                if name not in _WITH_A_HEADING and value != RULES[name].default
            }
        ),
        "date": label.day,
        "began": label.began and label.began.isoformat("minutes"),
        "identity": label.identity,
    }
    lines = [f"{heading}: {value}" for heading, value in header.items() if value]
    number = 0
    for entry in game.in_force:
        if isinstance(entry, RoundEntry) and not entry.looks_back and entry.round != number:
            number = entry.round
            lines += ["", f"round {number}"]
        lines.append(write_entry(entry, game))
    return "\n".join(lines) + "\n"
