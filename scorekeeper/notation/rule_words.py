"""The rules in words: after --rules, at the prompt, in a record's header or in a change in play."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from scorekeeper.game.names import find_name, members, name_key
from scorekeeper.game.phrases import counted, listed, quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rule_kinds import WHOLE_RUN, Values
from scorekeeper.game.rules.choosing import (
    Options,
    complete_rules,
    game_key,
    is_red_dog,
    merge_options,
    way_of,
)
from scorekeeper.game.rules.declared import (
    DEFAULTS,
    EVERY_SCORING,
    FEWEST_PLAYERS,
    NO_FINISH,
    RULES,
    TIEBREAKS,
    Rules,
    Tiebreak,
    rule_with_implied,
    rules_of,
)
from scorekeeper.game.scoring import POINTS, TOTALS, Scoring
from scorekeeper.game.variants.red_dog.scorings import SCORINGS
from scorekeeper.game.variants.red_dog.variant import NAME, USUAL_ROUNDS
from scorekeeper.notation.rule_help import ways_to_change
from scorekeeper.notation.usual_games import OTHER_NAMES, USUAL_RULES
from scorekeeper.notation.words import NUMBERS, Unrecognised, read_count

T = TypeVar("T")

EXAMPLES = (
    "12 rounds, to 10, weighted, tiebreak leaders, 4 cards, out at 100, or a game such as Hearts"
)

_N = rf"(\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d{{1,9}}(?!\d)|(?:{'|'.join(NUMBERS)})\b)"
_RULE_WORDS = r"\b(?:to|rounds?|wins?|lowest|highest|tiebreak|dealer|cards)\b"
_MORE = rf"{_N} more rounds?"

# Other ways of saying a rule, and its own words. "10 points" might be somebody's score, so in play
# the second lot need "rules" in front.
_SYNONYMS = {
    rf"(?:first |up |play )?to {_N}(?: points?)?": r"to \1",
    rf"(?:scoring )?({'|'.join(SCORINGS)})(?: scoring)?": r"\1",
    r"(low|high)(?:est)?(?: score| total)? wins": r"\1est wins",
}
_LOOSE_SYNONYMS = {
    rf"rounds {_N}": r"\1 rounds",
    rf"{_N} points?": r"to \1",
    rf"{_N} cards? each": r"\1 cards",
    rf"cards {_N}": r"\1 cards",
    TOTALS.description: TOTALS.name,
}


_BY_NAME_ANYWHERE: Sequence[str] = ("deck_of_60", "moon")

# These are spelled out even at their defaults. The others would only make the line long.
_ALWAYS_SAID = (
    *NO_FINISH,
    *("lowest_wins", "one_scorer", "as_you_go", "hands_total", "scoring", "tiebreak"),
)


class UnknownRule(Unrecognised):
    """Words that are no rule. `so_far` is what was asked for before them."""

    def __init__(self, text: str, so_far: Options) -> None:
        super().__init__(f"{quoted(text)} is not a rule.")
        self.so_far = so_far
        self.list_the_rules({})

    def list_the_rules(self, earlier: Values) -> None:
        """Show the rules of the game that is meant, which had the `earlier` ones."""
        values = DEFAULTS | self.so_far.applied_to(earlier)
        if not is_red_dog(values["playing"]):
            values["scoring"] = POINTS
        elif not any(map(values.get, NO_FINISH)):
            values["rounds"] = USUAL_ROUNDS
        ways = (f"\n  {now}: {words}" for now, words in ways_to_change(values).items())
        playing = values["playing"]
        self.remedy = f"The rules of {playing}, and the words that change each:{''.join(ways)}"


def _read_choice(text: str, what: str, choices: Mapping[str, T]) -> T:
    if name_key(text) not in choices:
        raise NotUnderstood(f"For the {what}, choose {listed(choices, 'or')}.")
    return choices[name_key(text)]


def read_tiebreak(text: str) -> Tiebreak:
    return _read_choice(text, "tiebreak", TIEBREAKS)


def read_scoring(text: str) -> Scoring:
    return _read_choice(text, "scoring", SCORINGS)


KnownGames = Callable[[str], Values | None]  # the rules that a game's bare name stands for


@lru_cache(maxsize=256)  # The offers ask this of every word.
def usual_game_name(typed: str) -> str | None:
    """Return the full name of the game with usual rules that `typed` names, or None."""
    names = {name: name for name in USUAL_RULES} | OTHER_NAMES
    return next((full for name, full in names.items() if game_key(name) == game_key(typed)), None)


def usual_rules(typed: str) -> Values | None:
    """Return the rules that a well-known game's name stands for, or None for any other name."""
    if is_red_dog(typed):
        return {"playing": NAME}
    if name := usual_game_name(typed):
        asked = Options.of(playing=name) | read_rules(USUAL_RULES[name])
        return rules_to_remember(complete_rules(asked.rules, FEWEST_PLAYERS))
    return None


def with_direction(asked: Options) -> Options:
    """Return the options with which total wins their game, if it is a known one."""
    name = usual_game_name(asked.playing or "")
    usual = usual_rules(name) if name else None
    if usual is None:
        return asked
    return replace(asked, rules={"lowest_wins": usual["lowest_wins"], **asked.rules})


def with_deck_and_moon(asked: Options, earlier: Values | None = None) -> Options:
    """Return a file's options with Wizard's deck or the moon of Hearts, unless they say otherwise.

    Neither changes a score, so the name brings them even where it brings no other rule.
    """
    usual = usual_rules(asked.playing or "") or {}
    its_own = rules_of(way_of(asked.applied_to(earlier or {})))
    brought = {name: True for name in _BY_NAME_ANYWHERE if usual.get(name) and name in its_own}
    return replace(asked, rules={**brought, **asked.rules})


def with_safe_defaults(asked: Options, earlier: Values | None = None) -> Options:
    """Return the options with what they leave unsaid, and could crown the wrong player, filled in.

    A known game's name brings the way in which it is won, and where the lowest total wins a missed
    round costs the average. `earlier` are the rules that the options will change. A stored or
    exported game has just the rules that it spells out, and does not come through here.
    """
    earlier = earlier or {}
    if not asked.applied_to(earlier).get("out_at"):
        asked = with_direction(asked)
    rules = asked.applied_to(earlier)
    if rules.get("lowest_wins") and rules.get("missed_rounds_average") is None:
        return asked | Options.of(missed_rounds_average=True)
    return asked


def rules_to_remember(rules: Rules) -> Values:
    """Return the rule values that the next game of the same card game starts from.

    The tiebreak is left out, since its default depends on whether a game goes by rounds or to a
    score.
    """
    values = rules.for_another_game
    kept = {name: values[name] for name in rules_of(way_of(values))}
    if rules.scoring is TOTALS:
        kept |= NO_FINISH
    if rules.missed_rounds_average is None:
        kept.pop("missed_rounds_average", None)
    return kept | {"tiebreak": None}


def read_rules(
    text: str,
    players: Sequence[str] = (),
    known: KnownGames = usual_rules,
    *,
    bare: bool = False,
    in_a_file: bool = False,
) -> Options:
    """Return the options that words such as "to 10, lowest wins, dealer Ann" ask for.

    The dealer's name is looked for among `players`. A card game's name brings the rules that
    `known` has for it, except after "playing" `in_a_file`, which has just the rules that it spells
    out. With `bare`, the words came during play with no "rules" in front, so a wording that could
    be anything else is refused.
    """
    usual, parts = Options(), []
    while text := re.sub(r"(?i)^(?:[ ,;、·]|and )+", "", text):
        if found := _take_rule(text, bare=bare):
            parts.append(found[0])
        elif bare:
            raise Unrecognised(f"{quoted(text)} is not a rule.")
        elif found := _take_dealer_or_playing(text, players):
            if found[0].playing and not in_a_file and (rules := known(found[0].playing)):
                usual = Options(rules)
            else:
                parts.append(found[0])
        elif found := _take_known_game(text, known):
            usual = found[0]
        elif text.lower().startswith("tiebreak "):
            raise NotUnderstood(f"For the tiebreak, choose {listed(TIEBREAKS, 'or')}.")
        else:
            raise UnknownRule(text, usual | merge_options(*parts))
        text = found[1]
    asked = merge_options(*parts)
    if asked.rules.get("card_run") and not asked.has_finish:  # A run is also the finish.
        asked |= Options(rule_with_implied("rounds", WHOLE_RUN))
    return usual | asked


def _take_rule(text: str, *, bare: bool) -> tuple[Options, str] | None:
    """Read one rule, such as "first to 10", off the front of the text. Return it with the rest of
    the text, or None.

    With `bare`, the line had no "rules" in front, so only unmistakable wordings count.
    """
    if found := re.match(_MORE, text, re.IGNORECASE):
        if not (more := read_count(found[1])):
            raise NotUnderstood("Choose at least 1 more round.")
        return Options(more=more), text[found.end() :]
    if not bare and (found := re.match("no finish|until you end it", text, re.IGNORECASE)):
        return Options(NO_FINISH), text[found.end() :]
    if not bare and (found := re.match("until the last deal", text, re.IGNORECASE)):
        return Options(rule_with_implied("rounds", WHOLE_RUN)), text[found.end() :]
    for name, rule in RULES.items():
        if (rule.plain or not bare) and (own_reading := rule.read(text)):
            return Options(rule_with_implied(name, own_reading[0])), own_reading[1]
    if not bare and (as_read_back := _take_rule_as_read_back(text)):
        return as_read_back
    for pattern, own in (_SYNONYMS if bare else _SYNONYMS | _LOOSE_SYNONYMS).items():
        if found := re.match(pattern, text, re.IGNORECASE):
            return _take_declared_rule(found.expand(own) + text[found.end() :], bare=False)
    # Without "rules" in front or a synonym, these two scorings would be too easily said.
    is_a_scoring = text.lower().startswith((POINTS.name, TOTALS.name))
    return None if is_a_scoring else _take_declared_rule(text, bare=bare)


def _take_declared_rule(text: str, *, bare: bool) -> tuple[Options, str] | None:
    """Read one rule in its own words, such as "to 10", off the front of the text.

    Return it with the rest of the text, or None. With `bare`, rules that need the word "rules" in
    front are not read.
    """
    for name, rule in RULES.items():
        for wording in rule.wordings if rule.plain or not bare else ():
            if found := _take_phrase(wording.words, text, name, wording.value):
                return found
    return None


def _take_rule_as_read_back(text: str) -> tuple[Options, str] | None:
    """Read one rule as it is read back, such as "nil is worth 50", off the front of the text."""
    readings = [
        found
        for name, rule in RULES.items()
        for wording in rule.wordings
        if name != "scoring" and (found := _take_phrase(wording.meaning, text, name, wording.value))
    ]
    return min(readings, key=lambda found: len(found[1]), default=None)


def _take_phrase(phrase: str, text: str, name: str, value: object) -> tuple[Options, str] | None:
    """Read a phrase off the front of the text, as the rule `name` with this value.

    If the phrase has {} in it, the value is the number that stands there.
    """
    if "{}" in phrase:
        pattern = re.sub("s$", "s?", phrase).replace("-{}", "{}")
        found = re.match(pattern.replace("{}", rf"([-−–]|minus )?{_N}"), text, re.IGNORECASE)
        if not found:
            return None
        number = read_count(found[2]) or 0
        if name == "rounds" and not number:
            RULES[name].check(number)
        value, phrase = -number if found[1] or "minus {}" in phrase else number, found[0]
    elif not text.lower().replace("’", "'").startswith(phrase.lower()):
        return None
    return Options(rule_with_implied(name, value)), text[len(phrase) :]


def _take_dealer_or_playing(text: str, players: Sequence[str]) -> tuple[Options, str] | None:
    """Read "dealer Ann", "Ann deals" or "playing Whist" off the front of the text.

    Return it as options with the rest of the text, or None.
    """
    word, _, rest = text.partition(" ")
    deals = re.match(r"(?i)(.+?) deals(?: first)?\b", text)
    people = [*players, *(member for seat in players for member in members(seat))]
    if deals and find_name(deals[1], people):
        return Options(dealer=deals[1]), text[deals.end() :]
    if rest and word.lower() in ("dealer", "playing"):
        name, rest = _take_name(rest, players, is_a_game=word.lower() == "playing")
        return read_setting(word.lower(), name), rest
    return None


def _take_known_game(text: str, known: KnownGames) -> tuple[Options, str] | None:
    """Return the rules of the known game that the text starts with, and the rest of the text."""
    for name, rest in _splits_at_spaces(text):
        if (rest[:1] != " " or _starts_a_rule(rest)) and (rules := known(name)):
            return Options(rules), rest
    return None


def _take_name(text: str, players: Sequence[str], *, is_a_game: bool) -> tuple[str, str]:
    """Return the dealer's or game's name that the text starts with, and the rest of the text.

    A name runs to a comma or to the next rule, unless it is in quotes or is a player's.
    """
    if in_quotes := re.match(r'["“](.+?)["”]', text):
        return in_quotes[1], text[in_quotes.end() :]
    cuts = list(_splits_at_spaces(text))
    for name, rest in reversed([] if is_a_game else cuts):
        if find_name(name, players):
            return name, rest
    name, rest = next((cut for cut in cuts if _starts_a_rule(cut[1])), cuts[-1])
    if is_a_game and re.search(_RULE_WORDS, name, re.IGNORECASE):
        raise NotUnderstood(
            f"Is all of {quoted(name)} the game's name? Put the name in quotation marks."
        )
    return name, rest


def _splits_at_spaces(text: str) -> Iterator[tuple[str, str]]:
    """Yield each way of cutting the text into a name and the rest, shortest name first.

    The cut comes at a space, or at the first comma, past which no name runs.
    """
    end = len(text.partition(",")[0])
    for at in [*(at for at in range(end) if text[at] == " "), end]:
        yield text[:at], text[at:]


def _starts_a_rule(text: str) -> bool:
    """Return whether the text, after any space or "and", starts with a rule."""
    text = re.sub(r"(?i)^ (?:and )?", "", text)
    return bool(
        _take_rule(text, bare=False) or re.match(r"(?i)(?:dealer|playing|tiebreak) .", text)
    )


def read_setting(name: str, value: str) -> Options:
    """Return the options in one line of a record's header, such as "finish" and "3 points"."""
    match name:
        case "dealer":
            return Options(dealer=value.strip())
        case "playing":
            return Options.of(playing=value.strip())
        case "wins":
            word = name_key(value).removesuffix(" wins")
            return Options.of(
                lowest_wins=_read_choice(word, "winner", {"lowest": True, "highest": False})
            )
        case "scoring":
            return Options.of(scoring=EVERY_SCORING.get(name_key(value)) or read_scoring(value))
        case "tiebreak":
            return Options.of(tiebreak=read_tiebreak(value))
    return _read_number_setting(name, name_key(value))


def _read_number_setting(name: str, value: str) -> Options:
    """Return the options in a record's "finish" or "cards" line, such as "10 rounds" or
    "5", however it is worded.
    """
    if (name, value) in (("finish", "none"), ("finish", "no finish")):
        return Options(NO_FINISH)
    # A spreadsheet may have made 5 into 5.0, and the heading may or may not be said again.
    value = re.sub(r"(?<=\d)[.,]0{1,2}(?!\d)", "", value).removeprefix("after ")
    value = re.sub(r"(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)", " ", value)
    readings = [value] if name == "finish" else [f"{name} {value}", value]
    if name == "cards":
        readings.append(re.sub(r"\D*(\d+)(?: cards?)?(?: each)?", r"cards \1", value))
    for text in readings:
        with suppress(Unrecognised):
            options = read_rules(text)
            is_the_cards = options.rules.get("cards") is not None or options.rules.get("card_run")
            if is_the_cards if name == "cards" else set(options.rules) == set(NO_FINISH):
                return options
    if name == "cards":
        raise NotUnderstood(f"{quoted(value)} is no hand size. Give a number, like 5.")
    raise NotUnderstood(f"{quoted(value)} is no finish. Write it like 10 rounds or 10 points.")


def write_rule_values(values: Values, more: int = 0) -> str:
    """Return the words that give these rule values, and any more rounds."""
    said = [counted(more, "more round")] if more else []
    for name, value in values.items():
        if name == "playing":
            reads_back = not (re.search(_RULE_WORDS, value, re.IGNORECASE) or " " in value)
            said.append(f"playing {value}" if reads_back else f'playing "{value}"')
        elif value is not POINTS and (name, value) != ("rounds", WHOLE_RUN):
            said.append(TOTALS.description if value is TOTALS else RULES[name].words(value))
    if {values[name] for name in NO_FINISH if name in values} == {None}:
        said.append("no finish")
    return ", ".join(filter(None, said))


def rules_to_spell_out(rules: Rules) -> dict[str, Any]:
    """Return the rules that differ from their defaults, or from what the game's name brings."""
    its_own, usual = rules_of(way_of(rules.values)), usual_rules(rules.playing) or {}
    return {
        name: value
        for name, value in rules.values.items()
        if value != DEFAULTS[name] or (name in its_own and value != usual.get(name, value))
    }


def write_rules(rules: Rules) -> str:
    """Return a game's rules, in words that read back as the same rules anywhere."""
    its_own, unusual = rules_of(way_of(rules.values)), rules_to_spell_out(rules)
    return write_rule_values(
        {
            name: value
            for name, value in rules.values.items()
            if name in unusual or (name in its_own and name in _ALWAYS_SAID)
        }
    )
