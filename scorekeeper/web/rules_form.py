"""The page's form for the rules, made from their declarations. Its values are the rules' words."""

from collections.abc import Iterable

from scorekeeper.game.rule_kinds import Choice, Number, Rule, Values
from scorekeeper.game.rules.choosing import complete_rules, game_key, is_red_dog
from scorekeeper.game.rules.declared import FEWEST_PLAYERS, NO_FINISH, RULES, Rules, rules_of
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.variants.points import Points
from scorekeeper.game.variants.red_dog.scorings import SCORINGS
from scorekeeper.game.variants.red_dog.variant import NAME, RedDog
from scorekeeper.notation.rule_words import rules_to_remember, usual_rules
from scorekeeper.notation.usual_games import USUAL_RULES
from scorekeeper.report.public_json import Data

_NONE = "no finish"


def form(played: Iterable[Rules]) -> Data:
    """Return the page's form for the rules: the games to choose from, the finishes and the fields.

    Red Dog comes first, and then the games that have been `played`, the latest first.
    """
    red_dog = {**complete_rules({}, FEWEST_PLAYERS).values, "tiebreak": None, "cards": None}
    habits = [
        rules_to_remember(rules)
        for rules in played
        if rules.scoring is not TOTALS and not rules.variant.refereed
    ]
    games: dict[str, Values] = {game_key(NAME): red_dog}
    for values in [*habits, *filter(None, map(usual_rules, USUAL_RULES))]:
        games.setdefault(game_key(values["playing"]), usual_rules(values["playing"]) or values)
    finishes = [
        {
            "words": rule.said,
            "label": rule.label,
            "red_dog": rule.red_dog,
            "implies": filled_in(rule.implies),
        }
        for name, rule in RULES.items()
        if name in NO_FINISH and isinstance(rule, Number)
    ]
    return {
        "games": list(map(filled_in, games.values())),
        "another_game": filled_in(
            rules_to_remember(complete_rules({"playing": "?"}, FEWEST_PLAYERS))
        ),
        "finishes": [*finishes, {"words": _NONE, "label": "When we stop", "red_dog": False}],
        "fields": [
            _field(name, rule)
            for name, rule in RULES.items()
            if name not in ("playing", *NO_FINISH)
        ],
    }


def _is_of_red_dog(name: str) -> bool | None:
    """Return whether only Red Dog has this rule, or only other games. It is None if all do."""
    has_it = name in rules_of(RedDog)
    return None if has_it and name in rules_of(Points) else has_it


def _field(name: str, rule: Rule) -> Data:
    """Return the form's field for one rule: its label, and its choices or the words for
    its number.
    """
    field = {"name": name, "label": rule.label, "red_dog": _is_of_red_dog(name)}
    if isinstance(rule, Number):
        return field | {"words": rule.said, "off": rule.off}
    options = [[words, words.capitalize()] for words in rule.phrases]
    if isinstance(rule, Choice):
        among = SCORINGS if name == "scoring" else rule.among
        options = [[rule.words(each), each.description.capitalize()] for each in among.values()]
    if name == "tiebreak" or rule.default is None:
        options.insert(0, ["", "As is usual"])
    return field | {"options": options}


def filled_in(values: Values) -> Data:
    """Return what each field of the form holds for these rule values."""
    held: Data = {}
    if "playing" in values:
        held = {
            "playing": values["playing"],
            "red_dog": is_red_dog(values["playing"]),
            "finish": _NONE,
        }
        held["missed_rounds_average"] = ""
    for name, value in values.items():
        rule = RULES[name]
        if not isinstance(rule, Number):
            held[name] = value if name == "playing" else rule.words(value)
        elif not rule.finish:
            held[name] = "" if value is None else str(value)
        elif value:
            held |= {"finish": rule.said, "length": str(value)}
    return held
