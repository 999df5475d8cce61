"""From a line that was refused to the entries that it may have meant, or else to advice."""

import re
from collections.abc import Iterator, Mapping

from scorekeeper.game.names import Person
from scorekeeper.game.objections import Objection, ResultStands
from scorekeeper.game.refusals import Offer, Refusal
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.cards import Suit
from scorekeeper.game.variants.variant import Language
from scorekeeper.notation.context import TwoReadings
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.notation.lines import UnknownWord
from scorekeeper.notation.players import starting_with
from scorekeeper.notation.text import LONGEST_LINE, without_comment
from scorekeeper.notation.words import DASHES, only_near_miss
from scorekeeper.offers.bids import guess_answers
from scorekeeper.offers.checking import check_guesses, check_lines
from scorekeeper.offers.corrections import guess_corrections
from scorekeeper.offers.cue_words import QUESTIONS
from scorekeeper.offers.cues import CUE_WORDS, guess_commands, hinted_line, unknown_words
from scorekeeper.offers.questions import command_that_answers, may_be_a_question
from scorekeeper.offers.scores import guess_scores
from scorekeeper.offers.second_readings import second_readings
from scorekeeper.offers.tokens import Guess, Heard, RoundNamed, hear, people_by_name
from scorekeeper.offers.turns import guess_turns
from scorekeeper.offers.vocabulary import SIGNS
from scorekeeper.report import position
from scorekeeper.report.examples import correction_of_last_entry, examples, in_a_sentence

_GUESSERS = {
    Language.CARDS: (guess_corrections, guess_commands, guess_turns),
    Language.FIGURES: (guess_corrections, guess_commands, guess_scores),
    Language.BIDS: (guess_commands, guess_answers),
}
_A_SUM = re.compile(
    r"(?i)\d ?[-–−+x×*] ?\d|\d.* (?:minus|less|plus|times) \d|\b(?:doubled?|melded|in hand)\b"
)
_LOOSE_DASH = re.compile(rf"(?<=[^\d\s]) ?[{''.join(DASHES)}] (?=\d)")
_LONGEST_GUESSED = 40  # words
_ONLY_SHOWS = {cue.lines[0] for cue in QUESTIONS}
_COMMANDS = [*BY_WORD, "rematch", "hit", "miss", "scored", "missed", *sorted(_ONLY_SHOWS)]
# An example with a real name in it could be typed as it stands, and score for the wrong person.
_BLANKS = {
    **dict.fromkeys(["player", "players", "newcomer"], "NAME"),
    **dict.fromkeys(["number", "better", "worse", "short_of", "this_round"], "NUMBER"),
}
# A short word that is one slip from one of ours is too often just another word.
_LONG_WORDS = sorted(
    word
    for word in {*CUE_WORDS, *SIGNS, *(f"{suit.name.lower()}s" for suit in Suit)}
    if len(word) > 5 and word.isalpha()
)


def advise(refusal: Refusal, line: str, game: Game, command_help: Mapping[str, str]) -> None:
    """Add help to the refusal of a typed line: offers of what it may have meant, the command that
    answers it if it is a question, or else an example to follow.

    `command_help` has the prompt's commands that may be offered, each with what it does.
    """
    if isinstance(refusal, TwoReadings):
        refusal.offers = check_lines(refusal.lines, game)
        return
    if isinstance(refusal, Objection):
        refusal.offers = second_readings(refusal.entry, game)
        return
    if isinstance(refusal, ResultStands) or len(line) > LONGEST_LINE:
        return
    if offers := _with_either_sign(without_comment(line), game):
        refusal.offers = offers
        return
    heard = hear(without_comment(line), game)
    offers = offers_for(heard, game, dict.fromkeys(_ONLY_SHOWS, "") | dict(command_help))
    if may_be_a_question(heard):
        refusal.answer = command_that_answers(heard, game)
    elif [type(token.meaning) for token in heard.tokens] == [RoundNamed]:
        refusal.answer = f"round {heard.all_of(RoundNamed)[0].number}"
    elif offers and all(each.line in _ONLY_SHOWS for each in offers):
        refusal.answer = offers[0].line
    refusal.offers = [
        each for each in offers if each.line in command_help or each.line not in _ONLY_SHOWS
    ]
    if refusal.offers:
        return
    if isinstance(refusal, UnknownWord):
        refusal.remedy = _show_how_to_type(heard, game)
    if not refusal.answer:
        refusal.way_on = _show_the_way_on(heard, game)


def _with_either_sign(line: str, game: Game) -> list[Offer]:
    """Return both readings of a line such as "Ann - 20", whose dash may or may not be a minus."""
    if game.variant.language is not Language.FIGURES or not _LOOSE_DASH.search(line):
        return []
    return check_lines([_LOOSE_DASH.sub(sign, line) for sign in (" ", " -")], game)


def offers_for(heard: Heard, game: Game, command_help: Mapping[str, str]) -> list[Offer]:
    """Return the offers for a refused line.

    If it has none as it was typed, try again with its misspelled words corrected.
    """
    if may_be_a_question(heard):
        answer = command_that_answers(heard, game)
        return [Offer(answer, command_help[answer])] if answer in command_help else []
    if len(heard.words) > _LONGEST_GUESSED:
        return []
    offers = check_guesses(_guesses(heard, game), game, command_help)
    if not offers and (mended := _correct_spelling(heard, game)):
        offers = check_guesses(_guesses(hear(mended, game), game), game, command_help)
        offers = offers or check_lines([mended], game)
    return offers


def _guesses(heard: Heard, game: Game) -> Iterator[tuple[Guess, Heard]]:
    """Yield every guess at what a typed line meant, likeliest first: a change to the scores so far,
    then a command, then new points.

    Each comes with the line that it was guessed from, which the check of the guess needs.
    """
    for guess in _GUESSERS[game.variant.language]:
        for each in guess(heard, game):
            yield each, heard


def _correct_spelling(heard: Heard, game: Game) -> str | None:
    """Return the typed line with each unknown word corrected to a player's name or a
    known word, or None unless all of them can be.
    """
    names = list(people_by_name(tuple(game.names)))
    line = re.sub("['’]s", "s", heard.line)
    slips = set(unknown_words(heard).values())
    for word in slips:
        meant = _word_meant(word, names, stands_alone=len(heard.words) == 1)
        if meant is None:
            return None
        line = re.sub(rf"(?i)\b{re.escape(word)}\b", meant.replace("\\", ""), line)
    return line if slips else None


def _word_meant(word: str, names: list[str], *, stands_alone: bool) -> str | None:
    """Return the player's name or known word that an unknown word is short for or a misspelling of,
    or None.

    A word of four letters is taken for a misspelled command only if it `stands_alone` on its line,
    since "John" is one letter from "join".
    """
    if not word.isalpha():  # To mend "bo2" would drop its number.
        return None
    if len(starts := starting_with(word, names)) == 1:
        return starts[0]
    if name := only_near_miss(word, names) or only_near_miss(word, [f"{each}s" for each in names]):
        return name
    command = only_near_miss(word, dict.fromkeys(_COMMANDS))
    # "John" is one slip from "join". Two letters swapped are a slip however short the word.
    if command and (
        len(word) > 4 or sorted(word) == sorted(command) or (stands_alone and len(word) > 3)
    ):
        return command
    return only_near_miss(word, _LONG_WORDS)


def _show_how_to_type(heard: Heard, game: Game) -> str:
    """Return a sentence with an example of the kind of entry that a refused line seems to be."""
    hinted = hinted_line(heard, game) or ""
    if form := BY_WORD.get(hinted.partition(" ")[0]):
        purpose = form.help.partition(".")[0].lower()
        return f'To {purpose}, type "{hinted.format_map(_BLANKS)}".'
    if game.variant.language is Language.FIGURES and _A_SUM.search(heard.line):
        return 'A sum goes straight after a name, typed like "60-15" or "15x2".'
    return f"Try {in_a_sentence(examples(game))}."


def _show_the_way_on(heard: Heard, game: Game) -> str:
    """Return what is being asked for, and how the last entry is corrected.

    Somebody whose correction is refused may otherwise type it again as a new entry.
    """
    said = [position.describe_what_is_asked(game)]
    if line := correction_of_last_entry(game, heard.all_of(Person)):
        said.append(f'A correction to the last entry is typed like "{line}".')
    return " ".join(filter(None, said))
