"""What a line that is no rule may mean, while a new game is being set up."""

import re
from collections.abc import Sequence
from itertools import combinations

from scorekeeper.game.rules.declared import RULES
from scorekeeper.notation.rule_words import usual_game_name
from scorekeeper.notation.usual_games import USUAL_RULES
from scorekeeper.notation.words import only_near_miss
from scorekeeper.offers.cue_words import ABOUT_A_GAME, POLITE
from scorekeeper.offers.cues import KNOWN_WORDS
from scorekeeper.offers.tokens import plain_words

_LONGEST_GAME = 4  # words
_AROUND_A_NAME = POLITE | ABOUT_A_GAME | {"a", "of", "some", "are", "were", "its", "to", ","}
_SMALL_WORDS = ("a", "an", "the", "of", "and", "or", "in", "for", "to")
_RULE_WORDS = {
    word.removesuffix("s")
    for rule in RULES.values()
    for wording in rule.wordings
    for word in re.findall("[a-z]+", wording.words)
    if word not in _SMALL_WORDS
}


def game_meant(line: str, players: Sequence[str], *, may_be_new: bool) -> str | None:
    """Return the words that name the card game which a line may mean, or None.

    "Let's play hearts" and "wizrd" mean known games. If the game `may_be_new`, a line is taken for
    its name only if it has no known game, rule or number in it.
    """
    words = plain_words(line)
    typed = re.findall(r"[^\W_]+", re.sub("['’]", "", line.lower()))
    known = {
        (start, end): name
        for start, end in combinations(range(len(typed) + 1), 2)
        if (name := usual_game_name(" ".join(typed[start:end])))
    }
    for (start, end), name in known.items():
        if _AROUND_A_NAME.issuperset([*typed[:start], *typed[end:]]):
            return name
    if misspelled := only_near_miss(line, USUAL_RULES):
        return misspelled
    has_a_rule = any(word.removesuffix("s") in _RULE_WORDS for word in words)
    if known or has_a_rule or re.search(r"\d", line) or not may_be_new:
        return None
    ours = KNOWN_WORDS.union(*map(plain_words, players))
    is_new = any(word.isalpha() and word not in ours for word in words)
    is_talk = not words or words[0] in ("lets", "play", "we", "were")
    return f"playing {line}" if is_new and not is_talk and len(words) <= _LONGEST_GAME else None
