"""What Tab offers."""

from collections.abc import Iterable, Sequence

from scorekeeper.game.names import name_key
from scorekeeper.game.rules.declared import RULES, TIEBREAKS
from scorekeeper.game.variants.red_dog.scorings import SCORINGS
from scorekeeper.game.variants.variant import Language, Variant
from scorekeeper.notation.card_words import lone_card
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.notation.usual_games import USUAL_RULES

_OUTCOMES = ("hit", "miss")


def completions(
    typed: str, names: Sequence[str], prompt_commands: Iterable[str], variant: Variant
) -> list[tuple[str, int]]:
    """Return the words that Tab could complete the `typed` line with, each with how many typed
    characters it would replace.

    They come from the entries, the players' `names` and the `prompt_commands`, as suits the game's
    `variant`.
    """
    if typed.lower().startswith("rules "):
        return rule_completions(typed[len("rules ") :])
    stub = typed[max(typed.rfind(mark) for mark in " +,:") + 1 :]
    before = typed.removesuffix(stub).lower().replace("+", " scored ").replace(":", " ").split()
    words = _words_after(before, names, prompt_commands, variant)
    return [(word, len(stub)) for word in words if name_key(word).startswith(name_key(stub))]


def rule_completions(typed: str) -> list[tuple[str, int]]:
    """Return the rules and card games that Tab could complete the `typed` line with, such as
    ("Hearts", 3) for "hea".

    The number is how many typed characters each would replace.
    """
    wordings = [each for name, rule in RULES.items() if name != "scoring" for each in rule.wordings]
    phrases = [each.words.partition("{")[0] for each in wordings]
    every = [*USUAL_RULES, *SCORINGS, *filter(None, phrases)]
    words = typed.rpartition(",")[2].lstrip().split(" ")
    for stub in (" ".join(words[start:]) for start in range(len(words))):
        if found := [(each, len(stub)) for each in every if each.lower().startswith(stub.lower())]:
            return found
    return []


def _words_after(
    before: list[str], names: Sequence[str], prompt_commands: Iterable[str], variant: Variant
) -> list[str]:
    """Return the words that may come next in a line that starts with the words `before`.

    After "help" they are commands, and after "leave" the players' `names`. "hit" and "miss" are
    included only in Red Dog.
    """
    if variant.has_claims:
        outcomes, unwanted = list(_OUTCOMES), ["turn", "totals", "add", "next", "winner"]
    else:
        outcomes, unwanted = [], ["turn"]
    if variant.language is not Language.BIDS:
        unwanted += ["bids", "tricks"]
    commands = list(
        dict.fromkeys([*(word for word in BY_WORD if word not in unwanted), *prompt_commands])
    )
    match before:
        case []:
            return [*commands, *outcomes, *names]
        case ["help"]:
            return commands
        case ["fix", _]:
            return list(names)
        case ["fix", _, *rest]:
            return _words_after(rest, names, prompt_commands, variant)
        case ["tiebreak"]:
            return list(TIEBREAKS)
        case [word, *_] if word in commands:
            return list(names) if _takes_names(word) else []
        case [*_, last] if outcomes and (lone_card(last) or not last.isdecimal()):
            return outcomes
    return list(names)


def _takes_names(word: str) -> bool:
    """Return whether players' names can follow this word."""
    form = BY_WORD.get(word)
    patterns = " ".join([*form.plain, *form.spoken]) if form else ""
    return word in ("scored", "bids", "tricks", "totals", "stats", "rename") or any(
        slot in patterns for slot in ("{player}", "{person}", "{after}", "{names}")
    )
