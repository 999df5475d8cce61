"""Lines that ask something. They are answered, and never offered a change."""

from itertools import zip_longest

from scorekeeper.game.names import Person
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.cards import Card
from scorekeeper.notation.dates import period_among
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.offers.cue_words import QUESTIONS
from scorekeeper.offers.cues import find_phrase, hinted_line
from scorekeeper.offers.tokens import Heard, RoundNamed
from scorekeeper.offers.vocabulary import ASKS, STARTS_A_QUESTION, word_set

_SUBJECTS = word_set(
    "i we you he she it they that this there the a anyone anybody everyone everybody round hand"
)

_ABOUT_WINS = word_set("champion champions champ won wins winning winner leads leading best top")
_OTHER_PERIODS = word_set(
    "week weeks weekend month months year years season ever time since summer"
)


def may_be_a_question(heard: Heard) -> bool:
    """Return whether a line has a question mark, or words that usually ask something."""
    names = heard.indexes_of(Person)
    if "?" in heard.line or any(
        word in ASKS and at not in names for at, word in enumerate(heard.words)
    ):
        return True
    for token, after in zip_longest(heard.tokens, heard.tokens[1:]):
        word = heard.words[token.indexes[0]]
        opens = heard.word_before(token) in ("", ",", "so", "ok", "and", "wait")
        if not opens or token.indexes[0] in names or word not in STARTS_A_QUESTION:
            continue
        # "Didn't Ann score" asks, but "didn't get it" and "should be 12" only lack their subject.
        is_named = after and isinstance(after.meaning, Person | Card | int)
        if word.startswith("wh") or is_named or heard.word_after(token) in _SUBJECTS:
            return True
    return False


def command_that_answers(heard: Heard, game: Game) -> str:
    """Return the prompt's command that best answers a question, such as "tonight" or "round 2"."""
    if _ABOUT_WINS.intersection(heard.words):
        if period := period_among(heard.line):
            return f'stats --overall --date "{period}"'
        if _OTHER_PERIODS.intersection(heard.words):
            return "help stats"  # Tonight's answer would pass for it.
    for cue in QUESTIONS[:-1]:
        if cue.when(game) and any(find_phrase(phrase, heard) for phrase in cue.phrases):
            topic = (hinted_line(heard, game) or "").partition(" ")[0]
            topic = next((word for word in heard.words if word in BY_WORD), topic)
            return f"help {topic}" if cue.lines[0] == "help" and topic in BY_WORD else cue.lines[0]
    rounds = [each.number for each in heard.all_of(RoundNamed) if game.turns(each.number)]
    return f"round {rounds[0]}" if rounds else "score"
