"""The agreed rules in words, as in a record's header or an answer at the prompt."""

import re
from enum import StrEnum
from typing import TypeVar

from scorekeeper.game.names import identity
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.table.rules import Options, Scoring, Tiebreak

Choice = TypeVar("Choice", bound=StrEnum)

SETTINGS = ("finish", "rounds", "to", "scoring", "tiebreak", "cards", "dealer")

_NUMBER = r"(\d{1,6})(?:[.,]0{1,2})?"
_CHANGE = re.compile(
    r"(?P<finish>(?:first )?to \d+(?: points?)?|\d+ (?:rounds?|points?)|rounds \d+)"
    r"|(?P<cards>\d+ cards?|cards \d+)"
    r"|(?:scoring )?(?P<scoring>simple|weighted)(?: scoring)?"
    r"|tiebreak (?P<tiebreak>\w+)"
    r"|dealer (?P<dealer>[^,]+)",
    re.IGNORECASE,
)


def read_choice(text: str, choices: type[Choice]) -> Choice:
    try:
        return choices(identity(text))
    except ValueError:
        setting = choices.__name__.lower()
        raise NotUnderstood(f"For the {setting}, choose {listed(choices, 'or')}.") from None


def read_setting(name: str, value: str) -> Options:
    """One of the SETTINGS, such as "finish" with the value "3 points"."""
    match name:
        case "dealer":
            return Options(dealer=value.strip())
        case "scoring":
            return Options(scoring=read_choice(value, Scoring))
        case "tiebreak":
            return Options(tiebreak=read_choice(value, Tiebreak))
        case "cards":
            if size := re.fullmatch(f"(?:cards )?{_NUMBER}(?: cards?)?(?: each)?", identity(value)):
                return Options(cards=int(size[1]))
            raise NotUnderstood(f"{quoted(value)} is no hand size. Give a number, like 5.")
    return _read_finish(value if name == "finish" else f"{name} {value}")


def _read_finish(text: str) -> Options:
    if finish := re.fullmatch(rf"(\D*?) ?{_NUMBER} ?(\D*)", identity(text)):
        match finish[1], finish[3].removesuffix("s"):
            case ("" | "after", "round") | ("rounds", ""):
                return Options(rounds=int(finish[2]))
            case ("", "point") | ("to" | "first to", "" | "point"):
                return Options(to=int(finish[2]))
    raise NotUnderstood(f'{quoted(text)} is no finish. Write "10 rounds" or "10 points".')


def read_changes(text: str) -> Options:
    """Any number of settings in a row: "to 10 weighted dealer Ann"."""
    options = Options()
    while text := text.lstrip(", "):
        change = _CHANGE.match(text)
        if not change or not change.lastgroup:
            raise NotUnderstood(
                f'{quoted(text)} is not a rule. Try "12 rounds", "to 10", "weighted", '
                '"tiebreak leaders", "4 cards" or "dealer Ann".'
            )
        options = read_setting(change.lastgroup, change[change.lastgroup]).over(options)
        text = text[change.end() :]
    return options
