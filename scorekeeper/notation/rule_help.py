"""A game's own rules, with the words that change each."""

from scorekeeper.game.rule_kinds import Run, Values
from scorekeeper.game.rules.declared import NO_FINISH, RULES, rules_that_apply
from scorekeeper.game.scoring import POINTS, TOTALS


def ways_to_change(values: Values) -> dict[str, str]:
    """Return what each of a game's rules is now, with the words for what else it can be."""
    names = rules_that_apply(values)
    finishes = [name for name in names if name in NO_FINISH]
    ways = {}
    for name in names:
        if name in finishes:
            now = next((RULES[each].meaning(values[each]) for each in finishes if values[each]), "")
            ways[now or "no finish"] = ", ".join(
                RULES[each].wordings[-1].words for each in finishes
            )
        elif now := RULES[name].meaning(values[name]):
            ways[now] = ", ".join(_other_words(name, values[name]))
        elif isinstance(RULES[name], Run) and not values["cards"]:
            ways["the usual cards"] = ", ".join(_other_words(name, None))
    return {now: words.replace("{}", "N") for now, words in ways.items()}


def _other_words(name: str, value: object) -> list[str]:
    if isinstance(RULES[name], Run):
        return ["cards 7-1-7", "N cards"]
    wordings = RULES[name].wordings
    return [each.words for each in wordings if each.value not in (value, POINTS, TOTALS)]
