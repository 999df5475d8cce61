"""The page's form for a game's rules. The page sends what was changed, and draws what comes back.

A *change* is the words of one of a field's choices, and what was typed for its number.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from scorekeeper.game.entries.amendments import rule_change_for
from scorekeeper.game.names import TEAM_SIGN, people_in
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.game.rules.choosing import check_players, complete_rules, game_key, most_players
from scorekeeper.game.rules.declared import Rules
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.variants.red_dog.variant import NAME
from scorekeeper.keeper.starting import house_rules, known_games, new_game_options
from scorekeeper.notation.rule_words import read_rules, usual_game_name, with_safe_defaults
from scorekeeper.notation.text import tidy
from scorekeeper.notation.usual_games import USUAL_RULES, USUALLY_IN_PAIRS
from scorekeeper.notation.words import read_count
from scorekeeper.report import position
from scorekeeper.report.public_json import Data
from scorekeeper.report.rule_fields import DEAL, FINISH, Field, fields_of
from scorekeeper.storage.folder import Folder

Changes = Mapping[str, list[str]]  # by the name of each field
_USUAL_TABLE = 4  # until somebody has been named
_FIRST = ("way", DEAL, FINISH, "lowest_wins")  # They decide which others there are.


class Filled(NamedTuple):
    """What a form's changes come to."""

    rules: Rules
    words: list[str]  # of those that apply
    faults: dict[str, str]  # by the name of each field that has one


def card_games(played: Iterable[Rules]) -> list[str]:
    """Return the games to choose from: Red Dog, those that have been `played`, and the usual."""
    names = [NAME, *(each.playing for each in played if each.scoring is not TOTALS), *USUAL_RULES]
    games: dict[str, str] = {}
    for name in (usual_game_name(each) or each for each in names):
        games.setdefault(game_key(name), name)
    return list(games.values())


def form_for_a_new_game(folder: Folder, query: Mapping[str, str]) -> Data:
    """Return the fields, the seats and the words for a new game, and any house rules to offer."""
    game = query.get("game", NAME)
    playing, names = f'playing "{tidy(game)}"', query.get("players", "").splitlines()
    usual_teams = 2 if len(names) == 4 and game in USUALLY_IN_PAIRS else 0
    teams = read_count(query["teams"]) if query.get("teams") else usual_teams
    seats = _in_teams(names, teams or 0)
    people = len(people_in(seats)) if len(seats) > 1 else _USUAL_TABLE

    def rules_with(words: list[str]) -> Rules:
        options = read_rules(", ".join([playing, *words]), known=known_games(folder))
        options = new_game_options(folder, options)
        return complete_rules(options.rules, min(people, most_players(options.playing)), people)

    filled = _fill_in(_changes(query), rules_with, people)
    form = _as_data(filled, people) | {"words": [playing, *filled.words], "teams": teams}
    if len(seats) > 1:
        try:
            seats = list(filled.rules.variant.seats_for(check_players(seats, filled.rules.playing)))
            form["advice"] = filled.rules.variant.advice(tuple(seats))
        except Refusal as refusal:
            form["advice"] = [refusal.reason]
    return form | {"seats": seats, "house": _house_rules(folder, rules_with, filled.rules, people)}


def form_for_this_game(folder: Folder, query: Mapping[str, str]) -> Data:
    """Return the fields of the current game's rules, and the words that would change them."""
    game = folder.load().game
    people = len(people_in(game.seating.playing))

    def rules_with(words: list[str]) -> Rules:
        options = with_safe_defaults(read_rules(", ".join(words)), game.rules.values)
        return game.rules.changed(rule_change_for(game, options).changes) if words else game.rules

    filled = _fill_in(_changes(query), rules_with, people)
    advice = filled.rules.variant.advice(game.seating.playing)
    return _as_data(filled, people) | {"words": filled.words, "advice": advice}


def _changes(query: Mapping[str, str]) -> Changes:
    with suppress(ValueError, AttributeError, TypeError, RecursionError):
        given = json.loads(query.get("changes", "{}"))
        return {name: [str(words), str(number)] for name, (words, number) in given.items()}
    raise NotUnderstood("The form could not be read. Close it, and open it again.")


def _in_teams(names: list[str], teams: int) -> list[str]:
    """Return the seats of these players, in so many teams by alternate seats."""
    if not teams or any(TEAM_SIGN in name for name in names):
        return names
    return [TEAM_SIGN.join(names[seat::teams]) for seat in range(min(teams, len(names)))]


def _fill_in(changes: Changes, rules_with: Callable[[list[str]], Rules], people: int) -> Filled:
    """Make each change in turn, passing over any that an earlier one has made pointless."""
    rules, words, faults = rules_with([]), list[str](), {}
    for name in dict.fromkeys([*_FIRST, *changes]):
        choices = {each.name: each.choices for each in fields_of(rules, people)}.get(name, [])
        if name not in changes or changes[name][0] not in (each.words for each in choices):
            continue
        try:
            said = _with_number(*changes[name])
            rules = rules_with([*words, said])
            words.append(said)
        except Refusal as refusal:
            faults[name] = refusal.reason
    return Filled(rules, words, faults)


def _with_number(words: str, typed: str) -> str:
    """Return a choice's words with the number that was typed, or refuse one that is no number."""
    if "{}" not in words:
        return words
    if not typed.strip():
        raise NotUnderstood("Put in its number.")
    number = read_count(tidy(typed).lstrip("-−") if "-{}" in words else tidy(typed))
    if number is None:
        raise NotUnderstood(f"{quoted(typed)} is not one whole number. Put in a number like 7.")
    return words.replace("{}", str(number))


def _as_data(filled: Filled, people: int) -> Data:
    def as_data(field: Field) -> Data:
        labels = (each.meaning.replace("{}", "…") for each in field.choices)
        choices = zip(field.choices, labels, strict=True)
        return field._asdict() | {
            "choices": [[each.words, label[0].upper() + label[1:]] for each, label in choices],
            "is_main": field.name in (DEAL, FINISH),
            "fault": filled.faults.get(field.name),
        }

    return {
        "fields": [as_data(each) for each in fields_of(filled.rules, people)],
        "terms": position.describe_rules(filled.rules),
        "advice": [],
    }


def _house_rules(
    folder: Folder, rules_with: Callable[[list[str]], Rules], now: Rules, people: int
) -> Data | None:
    """Return the changes that bring back the last such game's rules, unless they are back."""
    with suppress(Refusal):
        if house := house_rules(folder, now.playing):
            theirs, usual = rules_with([house.words]), fields_of(rules_with([]), people)
            changed = [each for each in fields_of(theirs, people) if each not in usual]
            changes = {
                each.name: [each.chosen, "" if each.number is None else str(each.number)]
                for each in changed
            }
            return {"meaning": house.meaning, "changes": changes} if theirs != now else None
    return None
