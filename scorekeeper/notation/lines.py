"""Reading a line as an entry, and writing it back.

Each form has *plain* patterns, which mean the same whatever the players are called, and *spoken*
ones, which give way to a name. A line is tried in the stages of `_fit_in_stages`, and the first
stage that understands it decides. With a player called Pass, "miss" is a turn, but "pass" is only
her name.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from scorekeeper.game.entries.arrivals import Arrival
from scorekeeper.game.names import find_name, name_key
from scorekeeper.game.objections import raise_any_objection
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.declared import RULES
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.notation import words
from scorekeeper.notation.card_words import NotACard, cards_among, lone_card, read_cards
from scorekeeper.notation.context import LineContext, Patterns, TwoReadings, Written
from scorekeeper.notation.forms import BY_WORD, FORMS, WRITERS, play_lines
from scorekeeper.notation.grammar import Lead, Misread, Understood, fit_patterns
from scorekeeper.notation.players import leading_name
from scorekeeper.notation.rule_words import KnownGames, usual_rules
from scorekeeper.notation.text import with_plain_commas, without_comment

_FIX = re.compile(r"fix (?:round )?(\d{1,6}(?!\d)|last\b(?: round)?):? ?(.*)", re.IGNORECASE)
_INSTEAD = re.compile(r"\s*undo ?; ?(\D.*)", re.IGNORECASE)
_ANYWAY = re.compile(r"(.+?),? anyway[.!]?", re.IGNORECASE)
_WITH_A_RUN = re.compile(r"((?:join|back) [^:]+), cards (\d\d?(?:-\d\d?){0,2})")
_OLDER_RULING = re.compile(r"(.*), as in format ([12])")


class Question(NotUnderstood):
    """The line asks something, and so records nothing."""

    def __init__(self, line: str) -> None:
        """Make the refusal for a line that asks something, and note the cards in it."""
        self.cards = cards_among(line)
        alone = len(self.cards) == 1 and lone_card(line)
        why = "A card alone is not a turn" if alone else "That was taken for a question"
        super().__init__(f"{why}, so nothing was recorded.")


class UnknownWord(NotUnderstood):
    """A line that is nothing like any entry."""

    def __init__(self, line: str) -> None:
        super().__init__(f"{quoted(line)} was not understood.")


def split_anyway(line: str, game: Game) -> tuple[str, bool]:
    """Return a line without any "anyway" at its end, and whether it had one.

    In a note, or as the end of a player's name, the word is only a word.
    """
    found = _ANYWAY.fullmatch(line)
    is_a_name = any(name_key(name).endswith("anyway") for name in game.names)
    if not found or _is_prose(line) or (is_a_name and ":" not in line):
        return line, False
    return found[1], True


def _is_prose(line: str) -> bool:
    form = BY_WORD.get(name_key(line).partition(" ")[0])
    return form is not None and form.prose and not re.match(r"[^ ]+ ?:", line)


def split_undo(line: str) -> list[str]:
    """Return "undo" and the other line in "undo; LINE", or else the line alone."""
    instead = _INSTEAD.fullmatch(line)
    return ["undo", instead[1]] if instead else [line]


def is_plain_entry(line: str, game: Game) -> bool:
    """Return whether the line fits a plain pattern, even if the rules would refuse it."""
    context, text = _split_off_fix(line, game)
    return any(isinstance(each, Understood) for each in _plain_fits(text, context))


def under_older_ruling(number: int, entry: Entry) -> Entry:
    """Return the entry marked to keep the ruling of stored format `number`, if that has changed."""
    flag: dict[str, Any] = {f"format_{number}": True}
    return replace(entry, **flag) if flag.keys() <= vars(entry).keys() else entry


def _plus_as_scored(line: str) -> str:
    return f"scored {line[1:].strip()}" if line.startswith("+") else line


def read_entry(typed: str, game: Game, known: KnownGames = usual_rules) -> Entry:
    """Return the checked entry that a line typed at the table means, or refuse the line.

    `known` gives the rules that a card game's name stands for.
    """
    entry = read_without_objection(typed, game, known)
    if not insists(typed, game):
        raise_any_objection(entry, game, game.after(entry))
    return entry


def insists(typed: str, game: Game) -> bool:
    return split_anyway(without_comment(typed), game)[1]


def read_without_objection(
    typed: str, game: Game, known: KnownGames = usual_rules, written: Written = Written.AT_THE_TABLE
) -> Entry:
    """Return the checked entry that a line means, however unlikely, as for a line in a file."""
    line, anyway = split_anyway(with_plain_commas(without_comment(typed), game.names), game)
    older = _OLDER_RULING.fullmatch(line)
    line, card_run = _split_off_run(older[1] if older else line)
    context, text = _split_off_fix(line, game)
    context = context._replace(known=known, anyway=anyway, written=written, card_run=card_run)
    entry = _read_in_stages(text, context)
    return under_older_ruling(int(older[2]), entry) if older else entry


def _split_off_run(line: str) -> tuple[str, tuple[int, ...] | None]:
    """Split "join Flo, cards 1-10" into "join Flo" and that run. Any other line has none."""
    found = _WITH_A_RUN.fullmatch(line)
    if not found:
        return line, None
    card_run = tuple(map(int, found[2].split("-")))
    RULES["card_run"].check(card_run)
    return found[1], card_run


def _read_in_stages(text: str, context: LineContext) -> Entry:
    """Return the entry that a line means, or refuse the line.

    Plain patterns are tried first and spoken ones later, and the first stage that understands the
    line decides.
    """
    misreadings: list[Misread] = []
    for fits in _fit_in_stages(text, context):
        if understood := _understood(fits):
            return _choose_entry(understood, context.game)
        misreadings[:0] = [each for each in fits if isinstance(each, Misread)]
    raise _explain_misreading(text.removesuffix(".").rstrip(), misreadings, context)


def _fit_in_stages(text: str, context: LineContext) -> Iterator[list[Understood | Misread]]:
    """Try the line against each group of patterns in turn, plainest first, and yield the results
    for each group.

    A line that is a question, or only a name, is refused on the way.
    """
    game, first = context.game, name_key(text).partition(" ")[0]
    # 1. A plain pattern, just as it was typed.
    yield _plain_fits(text, context)
    # 2. A question, by its mark.
    if text.endswith("?") and not _is_prose(text):
        raise Question(text)
    # 3. A plain pattern, as a sentence.
    if text.endswith("."):
        yield _plain_fits(text := text[:-1].rstrip(), context)
    # 4. A name or a card alone, which is not enough.
    if player := find_name(text, game.names):
        more = play_lines(game).after_a_name.format(player)
        raise NotUnderstood(f"That is only a name. Add {more}.")
    if game.variant.has_claims and context.fixing is None and lone_card(text):
        raise Question(text)
    # 5. A spoken pattern, unless it starts like a question and not with a name.
    asks = first.removesuffix("'s") in words.ASKING
    if not asks or leading_name(text, game.names):
        spoken = play_lines(game).spoken | _patterns(context, "spoken")
        yield list(fit_patterns(text, spoken, context))
    # 6. A question, by its first word, or by its cards in a game that has none.
    if asks or (not game.variant.has_claims and _is_about_cards(text)):
        raise Question(text)


def _is_about_cards(text: str) -> bool:
    """Return whether the text is nothing but cards, or has at least two among its words."""
    with suppress(NotUnderstood):
        return bool(read_cards(text))
    return len(cards_among(text)) > 1


def _split_off_fix(line: str, game: Game) -> tuple[LineContext, str]:
    """Split "fix 2 bob 12" into a context that corrects round 2, and the rest: "bob 12".

    A line with no "fix" in front comes back whole, with a context for the round in progress.
    """
    fix = _FIX.fullmatch(line)
    if not fix or find_name(line.partition(":")[0], game.names):
        return LineContext(game), _plus_as_scored(line)
    number = int(fix[1]) if fix[1].isdecimal() else game.last_begun
    return LineContext(game, number), _plus_as_scored(fix[2])


def _patterns(context: LineContext, kind: Literal["plain", "spoken"]) -> Patterns:
    """Return the forms' patterns of one `kind`, each mapped to the function that makes its entry.

    A line that began with "fix N" has only the patterns of "fix", and no other line has those.
    """
    is_a_fix = context.fixing is not None
    forms = [each for each in FORMS if (each.word == "fix") is is_a_fix]
    return {pattern: read for form in forms for pattern, read in getattr(form, kind).items()}


def _plain_fits(text: str, context: LineContext) -> list[Understood | Misread]:
    """Return the outcome of every way in which the text fits a plain pattern."""
    patterns = play_lines(context.game).plain(text)
    if ":" not in text:  # Whatever is before a colon is a name, even if it starts like a command.
        patterns |= _patterns(context, "plain")
    return list(fit_patterns(text, patterns, context))


def _understood(fits: Iterable[Understood | Misread]) -> list[Understood]:
    return [each for each in fits if isinstance(each, Understood)]


def _choose_entry(readings: list[Understood], game: Game) -> Entry:
    """Return the entry that a line means, given every way in which it was understood.

    A reading that starts with a whole name beats one that starts with a command, and that beats any
    other. Refuse if the best readings give two entries, or only ones that the rules forbid.
    """
    lead: Lead = max(each.lead for each in readings)
    outcomes = [each.outcome for each in readings if each.lead == lead]
    entries = {write_entry(each, game): each for each in outcomes if isinstance(each, Entry)}
    match list(entries.values()):
        case [entry]:
            return entry
        case []:
            raise next(each for each in outcomes if isinstance(each, NotAllowed))
    raise TwoReadings(list(entries))


def _explain_misreading(text: str, attempts: list[Misread], context: LineContext) -> NotUnderstood:
    """Return the most helpful refusal for a line that could not be read, from its
    failed `attempts` to fit a pattern.
    """
    if text.strip() == "scored" and context.game.variant.has_claims:
        return NotUnderstood("Say who scored after the +, or +0 if nobody did.")
    first = text.partition(" ")[0]
    best = max(attempts, key=lambda each: each.progress, default=None)
    if first.lower() == "fix" and context.fixing is None:
        best = None  # It has no round in it.
    form = BY_WORD["fix"] if context.fixing is not None else BY_WORD.get(first.lower())
    if form and not (best and (best.progress[0] or (context.fixing and any(best.progress)))):
        return NotUnderstood(
            f"That is not how {form.word} is entered.",
            remedy=f'Type "help {form.word}" to see how.',
        )
    if best and any(best.progress):
        # In a sentence, one word that is no card or name says nothing about what went wrong.
        is_a_sentence = len(text.split()) > 3 and not text.startswith("scored ")
        is_prose = (
            isinstance(best.refusal, NotACard) and best.refusal.word.replace("'", "").isalpha()
        )
        if is_prose or (
            is_a_sentence
            and isinstance(best.refusal, words.Unrecognised)
            and first.lower() != "rules"
        ):
            return UnknownWord(text)
        return best.refusal
    return UnknownWord(text)


def write_entry(entry: Entry, game: Game) -> str:
    """Return the line that reads back as this entry."""
    line = WRITERS[type(entry)](entry, game)
    form = BY_WORD.get(line.partition(" ")[0])
    if (
        form
        and form.spoken
        and not form.plain
        and form.word != "fix"
        and line.endswith("." if form.prose else (".", "?"))
    ):
        line += "."  # The last full stop of a spoken line is dropped as it is read.
    if isinstance(entry, Arrival) and entry.card_run:
        line += f", {RULES['card_run'].words(entry.card_run)}"
    for number in 1, 2:
        if getattr(entry, f"format_{number}", False):
            line += f", as in format {number}"
    return line
