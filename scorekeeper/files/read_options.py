"""What each option for reading a file does, whether it is typed, an answer or remembered."""

from collections.abc import Iterable
from datetime import datetime

from scorekeeper.files.contents import ReadOptions, Role, won_as_before
from scorekeeper.files.doubts import Option
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.notation.dates import Order, read_day
from scorekeeper.notation.rule_words import read_rules, read_setting
from scorekeeper.notation.text import LONGEST_LINE, tidy


def with_options(asked: ReadOptions, options: Iterable[Option]) -> ReadOptions:
    """Return what is asked with these options too, or refuse any that don't fit together."""
    # A date comes last, since another option may say how to read it.
    for option in sorted(options, key=lambda each: each[0] == "--date"):
        asked = with_option(asked, option)
    rules = asked.options
    about_rounds = not rules.brings_all_rules and (rules.has_finish or "scoring" in rules.rules)
    if asked.totals and (asked.running_totals or about_rounds):
        raise NotUnderstood("With --totals a game has no rounds. Leave out the options about them.")
    return asked._replace(options=won_as_before(rules, asked.ever_played))


def with_option(asked: ReadOptions, option: Option) -> ReadOptions:
    """Return what is asked with one more option, which wins over any earlier one."""
    match option:
        case ("--day-first" | "--month-first" as order,):
            return asked._replace(order=Order(order))
        case ("--totals" | "--no-totals" as flag,):
            return asked._replace(totals=flag == "--totals")
        case ("--running-totals" | "--no-running-totals" as flag,):
            return asked._replace(running_totals=flag == "--running-totals")
        case ("--date", day):
            return asked._replace(day=read_day(day, datetime.now(), asked.order))
        case ("--encoding", name):
            return asked._replace(encoding=name)
        case ("--last-row", what):
            return asked._replace(last_row_is_totals=what == "totals")
        case ("--worksheet", name):
            return asked._replace(worksheets=[*asked.worksheets, name])
        case ("--about", said):
            return asked._replace(about=[*asked.about, _read_about(said)])
        case ("--column", said):
            heading, role = _read_column(said)
            return asked._replace(columns={**asked.columns, heading: role})
    rules = _rules_in(option, asked)
    # A card game's name brings which total wins too, but that is not the user's own word on it.
    says_who_wins = "lowest_wins" in rules.rules and (not rules.playing or "wins" in option[-1])
    return asked._replace(
        options=asked.options | rules, says_who_wins=asked.says_who_wins or says_who_wins
    )


def _rules_in(option: Option, asked: ReadOptions) -> Options:
    """Return the rules that an option such as ("--to", "10") gives."""
    match option:
        case ("--rules", words):
            return read_rules(tidy(words), known=asked.known, in_a_file=True)
        case ("--lowest-wins" | "--highest-wins" as flag,):
            return Options.of(lowest_wins=flag == "--lowest-wins")
        case ("--rounds" | "--to" | "--cards" as flag, number):
            return Options.of(None, **{flag.removeprefix("--"): int(number)})
        case ("--dealer" | "--playing" | "--scoring" | "--tiebreak" as flag, value):
            return read_setting(flag.removeprefix("--"), value)
    raise NotUnderstood(f"{quoted(option[0])} says nothing about how to read a file. Leave it out.")


def _read_about(given: str) -> tuple[str, str]:
    """Return the label and what is said of it, in a text such as "Yaniv=lowest wins"."""
    name, _, what = (tidy(part) for part in given.rpartition("="))
    if not (name and what):
        raise NotUnderstood(f'{quoted(given)} is not NAME=WHAT, such as "Yaniv=lowest wins".')
    return name, what


def _read_column(given: str) -> tuple[str, Role]:
    """Return the heading and the role in a text such as "Pot=skip"."""
    heading, _, role = (part.strip() for part in given.rpartition("="))
    if not heading or role.lower() not in list(Role):
        raise NotUnderstood(
            f"{quoted(given)} is not HEADING=ROLE. The roles are {', '.join(Role)}."
        )
    return heading[:LONGEST_LINE], Role(role.lower())
