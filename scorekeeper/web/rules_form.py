"""The page's form for the rules, made from their declarations. Its values are the rules' words."""

from collections.abc import Iterable

from scorekeeper.game.rule_kinds import WHOLE_RUN, Choice, Number, Rule, Run, Values
from scorekeeper.game.rules.choosing import complete_rules, game_key, is_red_dog
from scorekeeper.game.rules.declared import (
    DEFAULTS,
    FEWEST_PLAYERS,
    NO_FINISH,
    RULES,
    VARIANTS,
    Rules,
    rules_of,
)
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.variants.red_dog.scorings import SCORINGS
from scorekeeper.game.variants.red_dog.variant import NAME
from scorekeeper.game.variants.variant import Variant
from scorekeeper.notation.rule_words import rules_to_remember, usual_rules
from scorekeeper.notation.usual_games import USUAL_RULES
from scorekeeper.report.public_json import Data

_NO_FINISH = "no finish"
_END_OF_THE_RUN = ""  # It needs no words, since a run of cards is the finish unless one is given.
_ANOTHER_GAME = "?"


def form(played: Iterable[Rules]) -> Data:
    """Return the page's form for the rules: the games to choose from, the finishes and the fields.

    Red Dog comes first, and then the games that have been `played`, the latest first. `ways` has
    the names of the fields and finishes that each way of scoring uses.
    """
    red_dog = {**complete_rules({}, FEWEST_PLAYERS).values, "tiebreak": None, "cards": None}
    habits = [rules_to_remember(rules) for rules in played if rules.scoring is not TOTALS]
    games: dict[str, Values] = {game_key(NAME): red_dog}
    for values in [*habits, *filter(None, map(usual_rules, USUAL_RULES))]:
        games.setdefault(game_key(values["playing"]), usual_rules(values["playing"]) or values)
    another = rules_to_remember(complete_rules({"playing": _ANOTHER_GAME}, FEWEST_PLAYERS))
    finishes = [
        {
            "name": name,
            "words": rule.said,
            "label": rule.meaning(10).replace("10", "…"),
            "implies": filled_in(rule.implies),
        }
        for name, rule in RULES.items()
        if name in NO_FINISH and isinstance(rule, Number)
    ]
    finishes.append({"name": "card_run", "words": _END_OF_THE_RUN, "label": "After the last deal"})
    finishes.append({"name": "way", "words": _NO_FINISH, "label": "When we stop"})
    return {
        "games": [filled_in(DEFAULTS | dict(values)) for values in games.values()],
        "another_game": filled_in(DEFAULTS | dict(another)),
        "ways": {_name_of(way): rules_of(way) for way in VARIANTS},
        "finishes": finishes,
        "fields": [
            _field(name, rule)
            for name, rule in RULES.items()
            if rule.label and name not in ("playing", *NO_FINISH)
        ],
    }


def _name_of(way: type[Variant]) -> str:
    return NAME if way.refereed else RULES["way"].words(way if way.name else None)


def _field(name: str, rule: Rule) -> Data:
    """Return the field for one rule: its label, and its choices or the words for its number."""
    field = {"name": name, "label": rule.label}
    if isinstance(rule, Run):
        return field | {"words": "cards {}", "pattern": "[0-9]+(-[0-9]+)+", "like": "10-1-10"}
    if isinstance(rule, Number):
        # A phone's number keys may have no minus, so a rule that is below 0 is typed without it.
        words = rule.said
        label = f"{rule.label} minus" if rule.least < 0 else rule.label
        return field | {"words": words, "off": rule.off, "label": label}
    options = [[each.words, each.meaning.capitalize()] for each in rule.wordings]
    if isinstance(rule, Choice) and not rule.off:
        among = SCORINGS if name == "scoring" else rule.among
        options = [[rule.words(each), each.description.capitalize()] for each in among.values()]
    if name == "tiebreak" or not rule.words(rule.default):
        options.insert(0, ["", "As is usual"])
    return field | {"options": options}


def filled_in(values: Values) -> Data:
    """Return what each field of the form holds for these rule values."""
    held: Data = {}
    if "playing" in values:
        held = {"playing": values["playing"], "finish": _NO_FINISH}
        held["own_way"] = NAME if is_red_dog(values["playing"]) else None
    for name, value in values.items():
        rule = RULES[name]
        if isinstance(rule, Run):
            held[name] = "-".join(map(str, value or ()))
        elif not isinstance(rule, Number):
            held[name] = value if name == "playing" else rule.words(value)
        elif not rule.finish:
            held[name] = "" if value is None else str(abs(value))
        elif value == WHOLE_RUN:
            held["finish"] = _END_OF_THE_RUN
        elif value:
            held |= {"finish": rule.said, "length": str(value)}
    return held
