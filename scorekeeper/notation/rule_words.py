"""The rules in words, as in a record's header, an answer at the prompt or a change in play."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from scorekeeper.game.names import identity, namesake
from scorekeeper.game.phrases import counted, listed, quoted
from scorekeeper.game.reddog.scorings import SCORINGS
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import EVERY_SCORING, Options, playing_on
from scorekeeper.game.rules.declared import TIEBREAKS, Scoring, Tiebreak
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.words import NUMBERS, Unrecognised, count_of

Choice = TypeVar("Choice")

SETTINGS = ("finish", "rounds", "to", "scoring", "tiebreak", "cards", "dealer", "playing", "wins")
EXAMPLES = "12 rounds, to 10, weighted, tiebreak leaders, 4 cards, or playing Hearts, lowest wins"

_N = rf"(\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d{{1,9}}(?!\d)|(?:{'|'.join(NUMBERS)})\b)"
_RULE_WORDS = r"\b(?:to|rounds?|wins?|lowest|highest|tiebreak|dealer|cards)\b"


def _choice(text: str, setting: str, choices: Mapping[str, Choice]) -> Choice:
    if identity(text) not in choices:
        raise NotUnderstood(f"For the {setting}, choose {listed(choices, 'or')}.")
    return choices[identity(text)]


def read_tiebreak(text: str) -> Tiebreak:
    return _choice(text, "tiebreak", TIEBREAKS)


def read_scoring(text: str) -> Scoring:
    return _choice(text, "scoring", SCORINGS)


def _lowest(word: str) -> Options:
    return Options(lowest_wins=word.lower().startswith("low"))


def _playing_on(game: Game | None, more: str) -> Options:
    if game is None:
        raise NotUnderstood("Say how many rounds there are to be in all.")
    return playing_on(game, count_of(more) or 0)


# Each rule's words, and what they ask for. The first few can't be taken for anything else, so in
# play they need no "rules" in front. "10 points" might be somebody's score, so it does.
Phrase = tuple[str, Callable[[str, Game | None], Options]]
_UNMISTAKABLE: list[Phrase] = [
    (rf"{_N} more rounds?", lambda n, game: _playing_on(game, n)),
    (rf"{_N} rounds?", lambda n, _: Options(rounds=count_of(n))),
    (rf"(?:first |up |play )?to {_N}(?: points?)?", lambda n, _: Options(to=count_of(n))),
    (
        rf"(?:scoring )?({'|'.join(SCORINGS)})(?: scoring)?",
        lambda name, _: Options(scoring=read_scoring(name)),
    ),
    (r"tiebreak (\w+)", lambda name, _: Options(tiebreak=read_tiebreak(name))),
    (r"(low|high)(?:est)?(?: score| total)? wins", lambda word, _: _lowest(word)),
]
_PHRASES: list[Phrase] = [
    *_UNMISTAKABLE,
    (rf"rounds {_N}", lambda n, _: Options(rounds=count_of(n))),
    (rf"{_N} points?", lambda n, _: Options(to=count_of(n))),
    (rf"{_N} cards?(?: each)?", lambda n, _: Options(cards=count_of(n))),
    (rf"cards {_N}", lambda n, _: Options(cards=count_of(n))),
    (r"(no finish)", lambda *_: Options(no_finish=True)),
]


def read_changes(
    text: str, players: Sequence[str] = (), game: Game | None = None, *, bare: bool = False
) -> Options:
    """Any number of rules in a row: "to 10 weighted dealer Ann"."""
    options = Options()
    while text := re.sub(r"(?i)^(?:[ ,;、]|and )+", "", text):
        change, text = _first_change(text, players, game, bare)
        options = change.filled_from(options)
    return options


def _first_change(
    text: str, players: Sequence[str], game: Game | None, bare: bool
) -> tuple[Options, str]:
    for pattern, asked in _UNMISTAKABLE if bare else _PHRASES:
        if found := re.match(pattern, text, re.IGNORECASE):
            return asked(found[1], game), text[found.end() :]
    deals = re.match(r"(?i)(.+?) deals(?: first)?\b", text)
    if deals and namesake(deals[1], players) and not bare:
        return Options(dealer=deals[1]), text[deals.end() :]
    setting, _, rest = text.partition(" ")
    if rest and setting.lower() in ("dealer", "playing") and not bare:
        name, rest = _name_at_the_start(rest, players, is_a_game=setting.lower() == "playing")
        return read_setting(setting.lower(), name), rest
    raise Unrecognised(f"{quoted(text)} is not a rule. The rules are like {EXAMPLES}.")


def _name_at_the_start(text: str, players: Sequence[str], *, is_a_game: bool) -> tuple[str, str]:
    """A name runs to a comma or to the next rule, unless it is in quotes or is a player's."""
    if in_quotes := re.match(r'["“](.+?)["”]', text):
        return in_quotes[1], text[in_quotes.end() :]
    cuts = list(_cuts(text))
    for name, rest in reversed([] if is_a_game else cuts):
        if namesake(name, players):
            return name, rest
    name, rest = next((cut for cut in cuts if _starts_a_rule(cut[1])), cuts[-1])
    if is_a_game and re.search(_RULE_WORDS, name, re.IGNORECASE):
        raise NotUnderstood(
            f"Is all of {quoted(name)} the game's name? Put the name in quotation marks."
        )
    return name, rest


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    end = len(text.partition(",")[0])
    for at in [*(at for at in range(end) if text[at] == " "), end]:
        yield text[:at], text[at:]


def _starts_a_rule(text: str) -> bool:
    patterns = [*(pattern for pattern, _ in _PHRASES), "(?:dealer|playing) ."]
    return any(re.match(f" (?:and )?{pattern}", text, re.IGNORECASE) for pattern in patterns)


def read_setting(name: str, value: str) -> Options:
    """One of the SETTINGS, such as "finish" with the value "3 points"."""
    match name:
        case "dealer":
            return Options(dealer=value.strip())
        case "playing":
            return Options(playing=value.strip())
        case "wins":
            word = identity(value).removesuffix(" wins")
            return Options(lowest_wins=_choice(word, "winner", {"lowest": True, "highest": False}))
        case "scoring":
            return Options(scoring=EVERY_SCORING.get(identity(value)) or read_scoring(value))
        case "tiebreak":
            return Options(tiebreak=read_tiebreak(value))
    return _read_number_setting(name, identity(value))


def _read_number_setting(name: str, value: str) -> Options:
    if (name, value) in (("finish", "none"), ("finish", "no finish")):
        return Options(no_finish=True)
    # A spreadsheet may have made 5 into 5.0, and the heading may or may not be said again.
    value = re.sub(r"(?<=\d)[.,]0{1,2}(?!\d)", "", value).removeprefix("after ")
    value = re.sub(r"(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)", " ", value)
    readings = [value] if name == "finish" else [f"{name} {value}", value]
    if name == "cards":
        readings.append(re.sub(r"\D*(\d+)(?: cards?)?(?: each)?", r"cards \1", value))
    for text in readings:
        with suppress(Unrecognised):
            options = read_changes(text)
            if set(options.given) in ([{"cards"}] if name == "cards" else [{"rounds"}, {"to"}]):
                return options
    if name == "cards":
        raise NotUnderstood(f"{quoted(value)} is no hand size. Give a number, like 5.")
    raise NotUnderstood(f"{quoted(value)} is no finish. Write it like 10 rounds or 10 points.")


def write_changes(rules: Mapping[str, Any]) -> str:
    """The words for these fields of the rules."""
    said = []
    if playing := rules.get("playing"):
        reads_back = not (re.search(_RULE_WORDS, playing, re.IGNORECASE) or " " in playing)
        said.append(f"playing {playing}" if reads_back else f'playing "{playing}"')
    if rules.get("rounds") or rules.get("to"):
        said.append(f"to {rules['to']}" if rules.get("to") else counted(rules["rounds"], "round"))
    elif "rounds" in rules and "to" in rules:
        said.append("no finish")
    if rules.get("scoring") in SCORINGS.values():
        said.append(rules["scoring"].name)
    if "tiebreak" in rules:
        said.append(f"tiebreak {rules['tiebreak'].name}")
    if rules.get("cards"):
        said.append(counted(rules["cards"], "card"))
    if "lowest_wins" in rules:
        said.append("lowest wins" if rules["lowest_wins"] else "highest wins")
    return ", ".join(said)
