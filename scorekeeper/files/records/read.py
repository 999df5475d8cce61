"""Reading a record: its header gives the setup, and its entries are played out."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, time
from difflib import get_close_matches
from itertools import pairwise

from scorekeeper.files.contents import FileNotes, Found, ReadOptions, setup_from_a_file
from scorekeeper.files.file_dates import read_file_date
from scorekeeper.files.records.parts import (
    HEADINGS,
    OF_AN_EXPORT,
    SETTINGS,
    FileLine,
    Header,
    split_records,
)
from scorekeeper.files.tally import require_round
from scorekeeper.game.names import check_names_differ, name_key, unquoted
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.rules.choosing import Options, check_players
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.notation.context import Written
from scorekeeper.notation.dates import Order, date_within, order_shown_by, read_date
from scorekeeper.notation.lines import is_plain_entry, read_without_objection, under_older_ruling
from scorekeeper.notation.new_players import VERSUS, read_players_and_rules
from scorekeeper.notation.players import leading_name, read_name
from scorekeeper.notation.rematch_words import asks_for_a_rematch, read_rematch, rematch_words
from scorekeeper.notation.rule_words import KnownGames, read_rules, read_setting, with_safe_defaults
from scorekeeper.notation.text import located_at
from scorekeeper.notation.turn_words import read_turn

_AS_EXPORTED = {"players", "dealer", "tiebreak"}
_ROUND_LINE = re.compile(r"round ?(\d{1,6}) ?:?")
_NAMED_TURN = re.compile(r"(?!fix (?:round )?\d|note )([^:]+):.+(?<! anyway)", re.IGNORECASE)


def read_records(raw_lines: Iterable[str], asked: ReadOptions, notes: FileNotes) -> list[Found]:
    """Return the games in the lines of a file of game records."""
    records = split_records(raw_lines)
    dates = [header["date"].value for _, header, _ in records if "date" in header]
    order = asked.order or order_shown_by(dates)
    games = []
    for title, header, entries in asked.progress(records, "Reading games"):
        game, *rematches = _read_games(header, entries, asked.options, asked.known)
        for line in title:
            _require_title(line, game.setup)
            notes.leave_out(f"{line} {quoted(line.text)}", "as a title")
        mark, began = (header[each].value if each in header else None for each in OF_AN_EXPORT)
        found = Found(game, _date_of_record(title, header, order, notes), identity=mark)
        games.append(found._replace(began=time.fromisoformat(began) if began else None))
        games += [found._replace(game=each, identity=None) for each in rematches]
    return games


def _date_of_record(
    title: list[FileLine], header: Header, order: Order | None, notes: FileNotes
) -> date | None:
    """Return the date in a record's header or else in its title, or None."""
    if "date" in header:
        return read_file_date(header["date"].value, str(header["date"]), order, notes)
    for line in title:
        with suppress(NotUnderstood):
            return read_date(date_within(line.text) or "", order)
    return None


def _require_title(line: FileLine, setup: Setup) -> None:
    """Refuse a line above a record's header unless it can be a title: it must not look
    like a misspelled heading, or like a turn.
    """
    if near := get_close_matches(line.label or "", HEADINGS, n=1, cutoff=0.75):
        raise NotUnderstood(f'{line}: {quoted(line.text)} is no heading. Is it "{near[0]}:"?')
    if is_plain_entry(line.text, replay(setup)):
        raise NotUnderstood(f"{line}: {quoted(line.text)} is an entry. Move it below the header.")


def _read_games(
    header: Header, entries: list[FileLine], asked: Options, known: KnownGames
) -> list[Game]:
    """Return the game that a text record's header and entries describe, and any rematches that
    follow it.

    Rules that the user `asked` for replace the header's. `known` gives the rules that a card game's
    name stands for.
    """
    with located_at(str(header["players"])):
        names, options = _read_players(header)
        players = check_names_differ(names)
    # The game's name comes first, since it decides which rules there can be.
    for line in sorted(
        header.values(), key=lambda line: (line.label != "playing", line.label != "rules")
    ):
        if line.label in SETTINGS:
            with located_at(str(line)):
                options |= _read_setting(line, players, known)
                setup_from_a_file(players, options | asked if asked.playing else options)
    options |= asked
    with located_at(str(header["players"])):
        check_players(players, options.playing, in_a_file=True)
    exported = _is_an_export(header)
    setup = setup_from_a_file(players, options if exported else with_safe_defaults(options))
    if setup.rules.variant.refereed and not options.dealer:
        setup = _infer_dealer(setup, entries)
    start = replay(setup)
    breaks = [at for at, line in enumerate(entries) if asks_for_a_rematch(line.text, start)]
    first, *later = pairwise([-1, *breaks, len(entries)])
    games = [_play_under_any_rulings(setup, entries[: first[1]], exported=exported)]
    for at, end in later:
        with located_at(str(entries[at])):
            setup = read_rematch(
                rematch_words(entries[at].text) or "", games[-1], known, in_a_file=True
            )
        games.append(_play_entries(setup, entries[at + 1 : end]))
    return games


def _is_an_export(header: Header) -> bool:
    """Return whether a header is as an export writes it, with every rule spelled out."""
    says_who_wins = header.keys() & {"wins", "scoring"}
    return "identity" in header or bool(header.keys() >= {*_AS_EXPORTED, "date"} and says_who_wins)


def _play_under_any_rulings(setup: Setup, entries: list[FileLine], *, exported: bool) -> Game:
    """Return the game after entering these lines.

    If one is refused, try again under each older release's rules, since an older release may have
    written them.
    """
    try:
        return _play_entries(setup, entries, exported=exported)
    except NotAllowed:
        for older in 2, 1:
            with suppress(Refusal):
                return _play_entries(setup, entries, older, exported=exported)
        raise


def _read_setting(line: FileLine, players: Sequence[str], known: KnownGames) -> Options:
    if line.label == "rules":
        return read_rules(line.value, players, known, in_a_file=True)
    return read_setting(str(line.label), line.value)


def _read_players(header: Header) -> tuple[list[str], Options]:
    """Return the names in a header's "players" line, and any rules after them.

    Between commas a name is as written, so that "Dad & Tom" stays the team that was exported.
    """
    text = header["players"].value
    *most, last = [name.strip() for name in text.split(",") if name.strip()] or [""]
    as_exported = header.keys() >= _AS_EXPORTED and header.keys() & {"finish", "rules"}
    has_teams = (any(" and " in name for name in most) or "&" in text) and not re.search(
        VERSUS, text
    )
    if most and (as_exported or has_teams):
        return [unquoted(name) for name in [*most, last]], Options()
    return read_players_and_rules(text)


def _infer_dealer(setup: Setup, entries: list[FileLine]) -> Setup:
    """Return the setup with its first dealer worked out from the record: the one who
    would make the first turn that has a name on it come in order.
    """
    for index, line in enumerate(entries):
        named = _NAMED_TURN.fullmatch(line.text)
        if name := named[1] if named else _player_of_turn(line, setup):
            for dealer in reversed(setup.players):
                with suppress(Refusal):
                    game = _play_entries(setup._replace(dealer=dealer), entries[:index])
                    if game.next_player == read_name(name, game.names):
                        return game.setup
            break
    return setup


def _player_of_turn(line: FileLine, setup: Setup) -> str | None:
    """Return the player in a line such as "Bob hit", or None if it is not a name and a turn."""
    name = leading_name(line.text, setup.players)
    if name and not is_plain_entry(line.text, replay(setup)):
        with suppress(Refusal):
            read_turn(name_key(line.text).removeprefix(name_key(name)), None, after_a_name=True)
            return name
    return None


def _play_entries(
    setup: Setup, lines: Iterable[FileLine], older_format: int = 0, *, exported: bool = False
) -> Game:
    """Return the game after these lines, each checked as if it were typed at the table.

    With `older_format`, they follow the rules of the release that stored that format.
    """
    game, log = replay(setup), []
    written = Written.BY_AN_EXPORT if exported else Written.IN_A_FILE
    for line in lines:
        with located_at(str(line)):
            if heading := _ROUND_LINE.fullmatch(name_key(line.text)):
                require_round(game, int(heading[1]))
            elif not (game.over and name_key(line.text) == "end"):
                entry = read_without_objection(line.text, game, written=written)
                entry = under_older_ruling(older_format, entry)
                # The log is kept apart, since copying it at every line would slow a long record.
                game = replace(game.after(entry), log=())
                log.append(entry)
    return replace(game, log=tuple(log))
