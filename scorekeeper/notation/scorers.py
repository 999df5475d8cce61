"""Who scored in a round: "a b=2", "Ann and Bob", "adg", "all but Cy" or "nobody"."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from scorekeeper.game.names import NOBODY, name_key
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.notation import words
from scorekeeper.notation.players import marks_by_player, read_names, starting_with, write_names
from scorekeeper.notation.words import Unrecognised

Scorers = dict[str, str | None]  # for each scorer, what was typed after "="


def read_scorers(text: str, players: Sequence[str], due: Sequence[str]) -> Scorers:
    """Return who scored, from the text after a "+", such as "ann bob=2". Each has the text after
    any "=".

    The text is tried as names, then as words such as "all but Cy", then as initials. "All" means
    those who are `due` to play.
    """
    if name_key(text) in NOBODY:
        return {}
    text = re.sub(" ?= ?", "=", text)
    try:
        marks = marks_by_player(read_names(text, players))
    except Unrecognised:
        marks = None
    if marks:
        return marks
    if name_key(text) in words.NONE:
        return {}
    if (marks := _read_initials(text, players)) is None:
        marks = read_spoken_list(text, players, due)
        _refuse_word_that_could_be_a_name(text, players, marks)
    return marks


def is_everyone(text: str) -> bool:
    return text.partition(" ")[0].lower() in words.ALL


def read_several(text: str, players: Sequence[str], due: Sequence[str]) -> Scorers:
    """Return who scored in a line such as "Ann and Dee scored", given the `text` before "scored".

    A single name is refused, since "Ann scored" is just Ann's turn.
    """
    marks = read_spoken_list(text, players, due)
    if len(marks) == 1 and not is_everyone(text):
        raise Unrecognised(f"Say what {listed(marks)} scored.")
    return marks


def read_spoken_list(text: str, players: Sequence[str], due: Sequence[str]) -> Scorers:
    """Return the players in a list such as "Ann and Bob", "everyone" or "all but Cy"."""
    after_first = " ".join(text.split()[1:])
    second, _, rest = after_first.partition(" ")
    if is_everyone(text) and not second:
        return dict.fromkeys(due)
    if is_everyone(text) and second.lower() in words.BUT:
        missed = read_spoken_list(rest, players, due)
        if any(missed.values()):
            raise NotUnderstood("Those left out get nothing, so give them no points.")
        return {player: None for player in due if player not in missed}
    with suppress(Unrecognised):  # "Dad & Tom" may be one name, so keep the signs in at first.
        if marks := marks_by_player(read_names(text, players, words.AND)):
            return marks
    if marks := marks_by_player(read_names(re.sub(r"(?<!=)[&+]", " ", text), players, words.AND)):
        return marks
    raise NotUnderstood("Say who scored after the +, or +0 if nobody did.")


def _read_initials(text: str, players: Sequence[str]) -> Scorers | None:
    """Return the players whose initials are run together in the text, or None if it is not that."""
    letters = name_key(text)
    if not letters.isalpha() or letters in words.NEVER_INITIALS:
        return None
    fitting = [starting_with(letter, players) for letter in letters]
    if not all(fitting) or len(set(letters)) < len(letters):
        return None
    for letter, several in zip(letters, fitting, strict=True):
        if len(several) > 1:
            raise Ambiguous(
                f"{quoted(letter)} could be {listed(several, 'or')}. "
                "Type more of each name, with spaces between."
            )
    scorers = [player for [player] in fitting]
    if scorers != sorted(scorers, key=players.index) and (
        near := words.only_near_miss(letters, players)
    ):
        raise Ambiguous(
            f"{quoted(text)} could be a slip for {near}, or the initials of {listed(scorers)}. "
            "Type the name, or put spaces between the initials."
        )
    return dict.fromkeys(scorers)


def _refuse_word_that_could_be_a_name(text: str, players: Sequence[str], marks: Scorers) -> None:
    """Refuse a list of scorers with "and" or "all" in it, if that could as well be short for a
    player such as Andy or Allie.

    `marks` are the scorers as they were read.
    """
    typed = name_key(text).replace(",", " ").split()
    if set(typed) & set(words.BUT):
        return
    for word in set(typed) & set(words.NEVER_A_START):
        in_a_name = any(word in name_key(player).split() for player in marks)
        meant = [
            name for name in starting_with(word, players) if word == "all" or name not in marks
        ]
        if meant and not in_a_name:
            instead = "everyone" if word == "all" else "a comma"
            raise Ambiguous(
                f"{quoted(word)} could be the word, or short for {meant[0]}. "
                f"Write {instead} for the one, or the whole name for the other."
            )


def write_scorers(points: Mapping[str, int]) -> str:
    """Return the "+" line that gives these points in Red Dog."""
    scorers = [name if won == 1 else f"{name}={won}" for name, won in points.items() if won]
    return f"+{write_names(scorers)}" if scorers else "+0"
