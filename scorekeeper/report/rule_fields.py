"""A game's rules as the fields of a form. Each is a choice of wordings, and perhaps a number."""

from typing import NamedTuple

from scorekeeper.game.rule_kinds import Run, Wording
from scorekeeper.game.rules.declared import NO_FINISH, RULES, Rules, rules_that_apply
from scorekeeper.game.scoring import POINTS, TOTALS
from scorekeeper.game.variants.bidding import Bidding
from scorekeeper.game.variants.variant import CARDS_EACH

FINISH, DEAL = "finish", "deal"
_WHEN_WE_STOP = Wording("no finish", "when we stop")
_WITH_THE_RUN = Wording("until the last deal", "after the last deal")


class Field(NamedTuple):
    name: str
    label: str
    choices: list[Wording]
    chosen: str  # the words of one of them
    number: int | None = None  # for the {} in those words


def fields_of(rules: Rules, people: int) -> list[Field]:
    """Return a field for each rule that can apply, as it now stands, with the game's own first."""
    values, fields = rules.values, [_finish(rules)]
    names = [name for name in rules_that_apply(values) if name not in NO_FINISH]
    if isinstance(rules.variant, Bidding):
        fields.insert(0, _deal(rules.variant, people))
        names = [name for name in names if name not in ("cards", "card_run")]
    for name in names:
        rule, value = RULES[name], values[name]
        choices = [each for each in rule.wordings if each.value not in (POINTS, TOTALS)]
        chosen = rule.wording_of(value).words or choices[0].words
        number = abs(value) if "{}" in chosen and value is not None else None
        fields.append(Field(name, rule.label, choices, chosen, number))
    return fields


def _finish(rules: Rules) -> Field:
    """Return the one field for all the kinds of finish."""
    kinds = {
        name: RULES[name].wordings[-1]
        for name in rules_that_apply(rules.values)
        if name in NO_FINISH
    }
    choices = [_WITH_THE_RUN] if rules.values["card_run"] else []
    choices += kinds.values()
    choices += [] if rules.variant.refereed else [_WHEN_WE_STOP]
    if rules.ends_with_the_run:
        return Field(FINISH, "Finish", choices, _WITH_THE_RUN.words)
    for name, wording in kinds.items():
        if length := rules.finish[name]:
            return Field(FINISH, "Finish", choices, wording.words, length)
    return Field(FINISH, "Finish", choices, _WHEN_WE_STOP.words)


def _deal(bidding: Bidding, people: int) -> Field:
    """Return the one field for a run of cards, or for the same number in every round."""
    rule, run, the_same = RULES["card_run"], bidding.card_run, CARDS_EACH.numbered
    assert isinstance(rule, Run)
    choices = [*rule.shapes, the_same._replace(meaning="{} in every round")]
    if not run:
        cards = bidding.cards or bidding.most_cards(people)
        return Field(DEAL, rule.label, choices, the_same.words, cards)
    for shape in rule.shapes:
        if shape.words.replace("{}", str(max(run))) == rule.words(run):
            return Field(DEAL, rule.label, choices, shape.words, max(run))
    its_own = Wording(rule.words(run), rule.meaning(run))
    return Field(DEAL, rule.label, [*choices, its_own], its_own.words)
