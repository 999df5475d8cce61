"""Fitting a line to the patterns of the forms.

A line may fit several patterns, or one pattern in several ways. Each way is *understood* if it
gives an entry or a refusal by the rules, and *misread* if one of its parts can't be read. So "bob
hit" is understood by "{player} {turn}", and misread by "{turn}", since "bob" is no card.
"""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from scorekeeper.game.names import find_name
from scorekeeper.game.refusals import Ambiguous, NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.table.log import Entry
from scorekeeper.notation.context import EntryReader, LineContext
from scorekeeper.notation.figures import is_number
from scorekeeper.notation.players import MOST_WORDS, read_name, read_person, starting_with
from scorekeeper.notation.turn_words import read_turn
from scorekeeper.notation.words import Unrecognised

_NAME_SLOTS = ("player", "after", "person")

_LEADING_NAMES = ("{player}", "{person}")


class Lead(IntEnum):
    """What a reading takes the line to start with. The higher beats the lower."""

    ANYTHING = 0
    COMMAND = 1
    WHOLE_NAME = 2


class Understood(NamedTuple):
    """The line was understood, whether or not it is allowed."""

    lead: Lead
    outcome: Entry | NotAllowed


class Misread(NamedTuple):
    """The line was not understood. The attempt that got furthest explains why."""

    progress: tuple[int, bool, int]  # words of the pattern; like the real thing; slots read
    refusal: NotUnderstood


def fit_patterns(
    line: str, patterns: Mapping[str, EntryReader], context: LineContext
) -> Iterator[Understood | Misread]:
    """Try a typed line against each pattern, such as "leave {player}", and yield what came of each
    way in which it fits.

    That is an entry, a refusal by the rules, or a failure to read some part.
    """
    words = line.split()
    apart = line.replace(":", " : ", 1).split()
    for pattern, read in patterns.items():
        parts = pattern.split()
        for slots in _fill_slots(parts, apart if ":" in parts else words):
            yield _read_slots(parts, slots, read, context)


def _fill_slots(parts: list[str], words: list[str]) -> Iterator[dict[str, str]]:
    """Yield each way in which the words fit a pattern, as the text for each {slot} in it.

    For the parts ["join", "{name}"] and the words ["join", "Hal"], that is {"name": "Hal"}.
    """
    if not parts or not words:
        if not parts and not words:
            yield {}
    elif not parts[0].startswith("{"):
        if words[0].lower() == parts[0]:
            yield from _fill_slots(parts[1:], words[1:])
    else:
        slot = parts[0].strip("{}")
        longest = min(len(words), MOST_WORDS) if slot in ("player", "person") else len(words)
        for length in range(1, longest + 1) if parts[1:] else [len(words)]:
            for rest in _fill_slots(parts[1:], words[length:]):
                yield {slot: " ".join(words[:length]), **rest}


def _read_slots(
    parts: list[str], slots: dict[str, str], read: EntryReader, context: LineContext
) -> Understood | Misread:
    """Turn the text in a pattern's {slots} into an entry, and check that against the game.

    `parts` is the pattern, word by word, and `read` makes its entry from the slots' values. The
    result is Misread if a slot makes no sense, and otherwise Understood, even if the rules refuse
    the entry.
    """
    values: dict[str, Any] = {}
    refusals: list[Refusal] = []
    for slot, text in slots.items():
        try:
            values[slot] = _read_slot(slot, text, context, after_a_name="player" in slots)
        except Refusal as refusal:
            refusals.append(refusal)
    try:
        if refusals:
            raise min(refusals, key=lambda each: isinstance(each, NotAllowed))
        return Understood(
            _what_leads(parts, slots, context), context.game.checked(read(context, **values))
        )
    except NotAllowed as refusal:
        return Understood(_what_leads(parts, slots, context), refusal)
    except NotUnderstood as refusal:
        recognised = not isinstance(refusal, Unrecognised)
        understood = sum(slot in values for slot in (*_NAME_SLOTS, "turn"))
        if refusals and parts[0] in _LEADING_NAMES and not understood:
            recognised = False  # Any short word is the start of a name or two.
        return Misread((len(parts) - len(slots), recognised, understood), refusal)


def _read_slot(slot: str, text: str, context: LineContext, *, after_a_name: bool) -> object:
    """Return the value of the text in one {slot} of a pattern.

    Going by the slot's name, it is a player, a turn of Red Dog, or the text itself. `after_a_name`
    is whether the pattern also names a player.
    """
    if slot == "person":
        return read_person(text, context.names)
    if slot in _NAME_SLOTS:
        return read_name(text, context.names)
    if slot == "turn":
        last = text.split()[-1].lower()
        if last in ("y", "n") and (named := starting_with(last, context.names)):
            raise Ambiguous(f'"{last}" could be short for {named[0]}. Type hit or miss.')
        return read_turn(text, context.game.rules, after_a_name=after_a_name)
    return text


def _what_leads(parts: list[str], slots: dict[str, str], context: LineContext) -> Lead:
    """Return whether a line, as fitted to this pattern, starts with a player's whole name, a
    command or neither.

    If a line fits two patterns, that order decides which one wins.
    """
    if not parts[0].startswith("{"):
        return Lead.COMMAND
    name = slots[parts[0].strip("{}")] if parts[0] in _LEADING_NAMES else ""
    whole = name and find_name(name, context.names) and not is_number(name)
    return Lead.WHOLE_NAME if whole else Lead.ANYTHING
