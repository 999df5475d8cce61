"""Every way in which a line fits the patterns of the forms."""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from scorekeeper.game.names import find_name
from scorekeeper.game.refusals import Ambiguous, NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.table.log import Entry
from scorekeeper.notation.figures import is_number
from scorekeeper.notation.forms import Reader
from scorekeeper.notation.players import MOST_WORDS, read_name, starting_with
from scorekeeper.notation.points import Place
from scorekeeper.notation.turn_words import read_turn
from scorekeeper.notation.words import Unrecognised

_NAME_SLOTS = ("player", "after")


class Lead(IntEnum):
    """What a reading takes the line to start with. The higher beats the lower."""

    ANYTHING = 0
    COMMAND = 1
    WHOLE_NAME = 2


class Reading(NamedTuple):
    """The line was understood, whether or not it is allowed."""

    lead: Lead
    outcome: Entry | NotAllowed


class Attempt(NamedTuple):
    """The line was not understood. The attempt that got furthest explains why."""

    progress: tuple[int, bool, int]  # words of the pattern; like the real thing; slots read
    refusal: NotUnderstood


def fit(line: str, patterns: Mapping[str, Reader], place: Place) -> Iterator[Reading | Attempt]:
    words = line.split()
    apart = line.replace(":", " : ", 1).split()
    for pattern, read in patterns.items():
        parts = pattern.split()
        if "{turn}" in parts and not place.game.rules.refereed:
            continue
        for slots in _splits(parts, apart if ":" in parts else words):
            yield _tried(parts, slots, read, place)


def _splits(parts: list[str], words: list[str]) -> Iterator[dict[str, str]]:
    if not parts or not words:
        if not parts and not words:
            yield {}
    elif not parts[0].startswith("{"):
        if words[0].lower() == parts[0]:
            yield from _splits(parts[1:], words[1:])
    else:
        slot = parts[0].strip("{}")
        longest = min(len(words), MOST_WORDS) if slot == "player" else len(words)
        for length in range(1, longest + 1) if parts[1:] else [len(words)]:
            for rest in _splits(parts[1:], words[length:]):
                yield {slot: " ".join(words[:length]), **rest}


def _tried(
    parts: list[str], slots: dict[str, str], read: Reader, place: Place
) -> Reading | Attempt:
    values: dict[str, Any] = {}
    refusals: list[Refusal] = []
    for slot, text in slots.items():
        try:
            values[slot] = _value(slot, text, place, after_a_name="player" in slots)
        except Refusal as refusal:
            refusals.append(refusal)
    try:
        if refusals:
            raise min(refusals, key=lambda each: isinstance(each, NotAllowed))
        return Reading(_lead(parts, slots, place), place.game.checked(read(place, **values)))
    except NotAllowed as refusal:
        return Reading(_lead(parts, slots, place), refusal)
    except NotUnderstood as refusal:
        recognised = not isinstance(refusal, Unrecognised)
        understood = sum(slot in values for slot in (*_NAME_SLOTS, "turn"))
        if refusals and parts[0] == "{player}" and "player" not in values and not understood:
            recognised = False  # Any short word is the start of a name or two.
        return Attempt((len(parts) - len(slots), recognised, understood), refusal)


def _value(slot: str, text: str, place: Place, *, after_a_name: bool) -> object:
    if slot in _NAME_SLOTS:
        return read_name(text, place.game.names)
    if slot == "turn":
        last = text.split()[-1].lower()
        if last in ("y", "n") and (named := starting_with(last, place.game.names)):
            raise Ambiguous(f'"{last}" could be short for {named[0]}. Type hit or miss.')
        return read_turn(text, place.game.rules, after_a_name=after_a_name)
    return text


def _lead(parts: list[str], slots: dict[str, str], place: Place) -> Lead:
    if not parts[0].startswith("{"):
        return Lead.COMMAND
    name = slots["player"] if parts[0] == "{player}" else ""
    whole = name and find_name(name, place.game.names) and not is_number(name)
    return Lead.WHOLE_NAME if whole else Lead.ANYTHING
