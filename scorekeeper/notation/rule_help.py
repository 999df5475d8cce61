"""A game's own rules, with the words that change each."""

from scorekeeper.game.rule_kinds import WHOLE_RUN, Run, Values
from scorekeeper.game.rules.declared import NO_FINISH, RULES, rules_that_apply
from scorekeeper.game.scoring import POINTS, TOTALS


def ways_to_change(values: Values) -> dict[str, str]:
    """Return what each of a game's rules is now, with the words for what else it can be."""
    names = rules_that_apply(values)
    finishes = ", ".join(RULES[name].wordings[-1].words for name in names if name in NO_FINISH)
    ways = {}
    for name in names:
        if name in NO_FINISH:
            ways[_describe_finish(values)] = finishes
        elif isinstance(RULES[name], Run) and not values["cards"]:
            ways[RULES[name].meaning(values[name]) or "the usual cards"] = "cards 7-1-7, N cards"
        elif now := RULES[name].meaning(values[name]):
            unwanted = values[name], POINTS, TOTALS
            others = (each.words for each in RULES[name].wordings if each.value not in unwanted)
            ways[now] = ", ".join(others)
    return {now: words.replace("{}", "N") for now, words in ways.items()}


def _describe_finish(values: Values) -> str:
    if values["rounds"] == WHOLE_RUN:
        return "until the last deal"
    agreed = (RULES[name].meaning(values[name]) for name in NO_FINISH if values[name])
    return next(agreed, "until you end it")
