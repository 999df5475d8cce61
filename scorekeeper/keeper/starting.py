"""Starting a game, a rematch, or going back to another game."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from functools import cache
from random import choice
from typing import NamedTuple

from scorekeeper.game.names import Person, find_name, members, people_in
from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.game.rule_kinds import Values, Wording
from scorekeeper.game.rules.choosing import (
    Options,
    check_players,
    complete_rules,
    game_key,
    is_red_dog,
    set_up,
)
from scorekeeper.game.rules.declared import NO_FINISH, RULES, Rules, Setup, rules_that_apply
from scorekeeper.game.table.replay import replay
from scorekeeper.keeper.repeats import Repeated
from scorekeeper.keeper.seen import Seen, Stale, is_fresh
from scorekeeper.notation.dates import night_at
from scorekeeper.notation.players import read_person
from scorekeeper.notation.rematch_words import read_rematch
from scorekeeper.notation.rule_words import (
    KnownGames,
    rules_to_remember,
    usual_rules,
    with_safe_defaults,
    write_rule_values,
)
from scorekeeper.notation.words import are_one_name
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.format import Metadata
from scorekeeper.storage.gamefile import Stored
from scorekeeper.storage.listing import listing_of

_RECENT_GAMES = 200


class Started(NamedTuple):
    stored: Stored
    set_aside: str | None  # the id of the unfinished game that was current
    last: Rules | None = None  # how the game began of which this is a rematch
    near_names: Mapping[str, str] = {}  # each new name that is like a known one, and that one
    house_rules: Wording | None = None  # that the last such game had, if this one has the usual


class StartedBefore(Started):
    """The request had been met already, so nothing was started."""


def new_identity() -> str:
    return os.urandom(16).hex()


def make_setup(folder: Folder, names: Sequence[str], options: Options) -> Setup:
    """Return the setup for these players, with a random first dealer unless one is named."""
    players = check_players(names, options.playing)
    if options.dealer is None:
        dealer = choice([Person(seat, at) for seat in players for at in range(len(members(seat)))])
    else:
        dealer = read_person(options.dealer, players)
    if options.more:
        raise NotUnderstood("Say how many rounds there are to be in all.")
    return set_up(players, dealer, new_game_options(folder, options).rules)


def new_game_options(folder: Folder, asked: Options) -> Options:
    """Return what was asked for a new game, with all that the card game's name brings."""
    if asked.playing and (rules := known_games(folder)(asked.playing)):
        asked = Options(rules) | asked | Options.of(playing=rules["playing"])
    return with_safe_defaults(asked)


def last_rules(folder: Folder, playing: str | None) -> Values | None:
    """Return the rules that this card game last had at the table, or None for Red Dog or a new one.

    A game that came from a file does not count, since its rules may be only what its rows implied.
    """
    if playing is None or is_red_dog(playing):
        return None
    for stored in folder.load_each(folder.listings(), lambda _: None):
        if game_key(stored.game.rules.playing) == game_key(playing) and not stored.is_from_a_file:
            return rules_to_remember(stored.game.rules_as_agreed)
    return None


def house_rules(folder: Folder, playing: str) -> Wording | None:
    """Return the rules that the last game of this name had in place of its usual ones, or None.

    A game with the usual rules and no points does not count, since it may be a false start.
    """
    for stored in folder.load_each(folder.listings()[:_RECENT_GAMES], lambda _: None):
        game = stored.game
        if stored.is_from_a_file or game_key(game.rules.playing) != game_key(playing):
            continue
        if unusual := _unusual_rules(game.rules_as_agreed, game.setup.players):
            meanings = filter(None, (RULES[name].meaning(unusual[name]) for name in unusual))
            return Wording(write_rule_values(unusual), ", ".join(meanings) or "no finish")
        if any(game.totals.values()):
            break
    return None


def _unusual_rules(rules: Rules, players: Sequence[str]) -> Values:
    """Return those of a well-known game's rules that are not its usual ones."""
    brought = usual_rules(rules.playing)
    if not brought:
        return {}
    people = len(people_in(players))
    usual = complete_rules(with_safe_defaults(Options(brought)).rules, len(players), people)
    now, then = rules.for_another_game, usual.for_another_game
    unusual = {
        name: now[name] for name in rules_that_apply(rules.values) if now[name] != then[name]
    }
    if unusual.get("card_run") and rules.ends_with_the_run:  # A run is also the finish.
        return {name: value for name, value in unusual.items() if name not in NO_FINISH}
    if unusual.keys() & {*NO_FINISH, "card_run"}:
        unusual |= {name: now[name] for name in NO_FINISH}
    return unusual


def known_games(folder: Folder) -> KnownGames:
    return lambda name: usual_rules(name) or last_rules(folder, name)


def games_ever_played(folder: Folder) -> KnownGames:
    """Return a way to look up any card game in the history. That is read once, if it is needed."""

    @cache
    def by_name() -> dict[str, Values]:
        games = list(folder.load_each(reversed(folder.listings()), lambda _: None))
        games.sort(key=lambda each: not each.is_from_a_file)
        latest = {game_key(each.game.rules.playing): each.game for each in games}
        return {name: rules_to_remember(game.rules_as_agreed) for name, game in latest.items()}

    return lambda name: usual_rules(name) or by_name().get(game_key(name))


def start(
    folder: Folder, setup: Setup, day: date | None = None, request: str | None = None
) -> Started:
    """Store a new game, dated `day` or tonight, and make it the current one.

    `request` is a phone's id for this attempt. If that has started a game before, no second one is
    started.
    """
    near_names = find_near_names(folder, setup.players)
    house = (
        None
        if _unusual_rules(setup.rules, setup.players)
        else house_rules(folder, setup.rules.playing)
    )
    with folder.locked():
        started = _already_started(request, folder) or _start(folder, setup, day, request)
    return started._replace(near_names=near_names, house_rules=house)


def find_near_names(folder: Folder, seats: Sequence[str]) -> dict[str, str]:
    """Return new players' names that may be misspellings, each mapped to the known name, such as
    {"Stephen": "Steven"}.

    Known names come from recent games only.
    """
    here = [name for seat in seats for name in members(seat)]
    new, absent = list(here), dict[str, None]()
    for stored in folder.load_each(folder.listings()[:_RECENT_GAMES], lambda _: None):
        played = [name for seat in stored.game.names for name in members(seat)]
        new = [name for name in new if not find_name(name, played)]
        if not new:
            break
        absent |= dict.fromkeys(name for name in played if not find_name(name, here))
    pairs = [(name, known) for name in new for known in absent if are_one_name(name, known)]
    return dict(reversed(pairs))  # The one who played last is kept.


def rematch(
    folder: Folder,
    game_id: str | None = None,
    seen: Seen | None = None,
    request: str | None = None,
    words: str = "",
) -> Started:
    """Start another game with the seats and rules of this one, and any other rules in `words`.

    It is refused if the game has changed since the user had it on screen (`seen`). A phone's
    `request` id that has been used before starts nothing more.
    """
    folder.find(game_id)
    with folder.locked():
        if started := _already_started(request, folder):
            return started
        stored = folder.load(game_id)
        if seen and not is_fresh(seen, stored):
            raise Stale
        if seen and not (words or stored.game.log):  # Two people asked for one.
            raise Repeated(f"Game {stored.id} has just begun, with no entries yet. Play on in it.")
        setup = read_rematch(words, stored.game, known_games(folder))
        started = _start(folder, setup, None, request)
        return started if words else started._replace(last=stored.game.setup.rules)


def _already_started(request: str | None, folder: Folder) -> Started | None:
    """Return the current game if this request has started one before, or else None."""
    if request and request in folder.started:
        return StartedBefore(folder.load(), None)
    with suppress(Refusal):  # A crash can come between starting a game and noting its request.
        if request in (stored := folder.load()).metadata.requests.values():
            return StartedBefore(stored, None)
    return None


def _start(folder: Folder, setup: Setup, day: date | None, request: str | None) -> Started:
    """Store a new game and make it the current one. The caller holds the lock."""
    previous = set_aside = None
    with suppress(Refusal):  # No game, or a damaged one, is no reason not to start another.
        current = folder.load()
        previous, set_aside = current.file_name, None if current.game.over else current.id
    requests = {0: request} if request else {}
    now = datetime.now()
    began = time(now.hour, now.minute) if day in (None, night_at(now)) else None
    metadata = Metadata(day or night_at(now), new_identity(), None, previous, requests, began=began)
    stored = folder.add(replay(setup), metadata)
    folder.make_current(stored.file_name)
    if request:
        folder.started.add(request)
    return Started(stored, set_aside)


def resume(folder: Folder, game_id: str, seen: Seen | None = None) -> Stored:
    """Make this game the current one.

    Refuse if the current game has changed since the user had it on screen (`seen`).
    """
    stored = folder.load(game_id)
    with folder.locked():
        if seen and folder.find().id != stored.id and not is_fresh(seen, folder.load()):
            raise Stale
        folder.make_current(stored.file_name)
    return stored


def can_take_back(folder: Folder, stored: Stored) -> bool:
    previous = listing_of(stored.metadata.previous or "")
    return not stored.game.log and previous in folder.listings()


def take_back(folder: Folder, game_id: str) -> Stored:
    """Delete a new game in which nothing has been entered, and return to the one before it."""
    with folder.locked():
        stored = folder.load()
        if stored.id != game_id and game_id not in (each.id for each in folder.listings()):
            return stored  # It has been done already.
        if stored.id != game_id or not can_take_back(folder, stored):
            raise Stale
        dropped = folder.find()
        folder.make_current(str(stored.metadata.previous))
        folder.remove(dropped)
        return folder.load()
