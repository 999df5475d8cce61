"""Guesses at a command, such as "undo" or "leave Dad", by the cues in a line."""

from collections.abc import Iterator, Mapping
from itertools import pairwise, product
from string import Formatter

from scorekeeper.game.entries.calls import Added, Called
from scorekeeper.game.entries.turns import Played, Scored
from scorekeeper.game.names import Person
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.players import write_names
from scorekeeper.notation.rule_words import usual_game_name
from scorekeeper.offers import cue_words
from scorekeeper.offers.cue_words import CUES, POLITE, QUESTIONS, RULE_CUES, Cue
from scorekeeper.offers.tokens import Guess, Heard, RoundNamed, Token, indexes_in
from scorekeeper.offers.vocabulary import ASKS, SIGNS, STARTS_A_QUESTION, STEP_WORDS, Sign

_EVERY_CUE = [
    *(*CUES, *RULE_CUES, *QUESTIONS),
    *(cue_words.UNDO, cue_words.UNDO_SEVERAL, cue_words.REMATCH, cue_words.REMATCH_WHEN_OVER),
]
CUE_WORDS = {word for cue in _EVERY_CUE for phrase in cue.phrases for word in phrase}
KNOWN_WORDS = {
    *(*CUE_WORDS, *POLITE, *ASKS, *STARTS_A_QUESTION),
    *(*cue_words.ABOUT_A_GAME, *cue_words.ABOUT_THIS_GAME, *cue_words.WITH_A_RULE),
    *(word for cue in _EVERY_CUE for word in cue.also),
    *(word for phrase in SIGNS for word in phrase.split()),
    *(word for words in STEP_WORDS.values() for word in words),
    *("someone", "somebody", "myself", "maybe", "might", "later", "soon", "again", "at"),
}

Slots = Mapping[str, tuple[object, set[int]]]  # by name: the value, and the indexes that give it


def guess_commands(heard: Heard, game: Game) -> Iterator[Guess]:
    """Yield the commands that a typed line may ask for, such as "undo" for "scrap
    that", likeliest first.
    """
    slots = _fill_slots(heard, game)
    for line, explains in _match(cue_words.UNDO, heard, slots, game):
        yield Guess(line, explains | _words_about_last_entry(heard, game))
    yield from _match(cue_words.UNDO_SEVERAL, heard, slots, game)
    yield from _guess_rules(heard, slots, game)
    for cue in CUES + QUESTIONS:
        yield from _match(cue, heard, slots, game)


def hinted_line(heard: Heard, game: Game) -> str | None:
    """Return the first command that any words in a typed line hint at, as a template
    such as "leave {player}", or None. "Bob had 22 left" is about points, and hints at none.
    """
    for cue in [*CUES, cue_words.UNDO]:
        has_a_stray_number = heard.all_of(int) and not any("#" in each for each in cue.phrases)
        is_hinted = any(find_phrase(each, heard) for each in cue.phrases)
        if is_hinted and _applies(cue, heard, game) and not has_a_stray_number:
            return cue.lines[0]
    return None


def find_phrase(phrase: list[str], heard: Heard) -> set[int]:
    """Return the indexes at which a phrase's words come in a typed line, in order though perhaps
    apart. The set is empty if one is missing.

    In a phrase, "@" stands for a player, "#" for a number and "*" for a new name.
    """
    if any(word not in heard.words and word not in "@*#" for word in phrase):
        return set()
    names = heard.indexes_of(Person)
    stands_for = {"@": names, "#": heard.indexes_of(int), "*": set(unknown_words(heard))}
    found: list[int] = []
    for word in phrase:
        fitting = stands_for.get(
            word, {at for at, each in enumerate(heard.words) if each == word} - names
        )
        later = [at for at in sorted(fitting) if not found or at > found[-1]]
        if not later:
            return set()
        found.append(later[0])
    return set(found)


def unknown_words(heard: Heard) -> dict[int, str]:
    """Return the words of a typed line that mean nothing to us, keyed by their index."""
    indexes = (token.indexes[0] for token in heard.tokens if token.meaning is None)
    return {at: heard.words[at] for at in indexes if heard.words[at] not in KNOWN_WORDS}


def _match(cue: Cue, heard: Heard, slots: Slots, game: Game) -> Iterator[Guess]:
    """Yield the commands that a cue suggests, such as "leave {player}", if one of its phrases is in
    the typed line.

    `slots` has the values for the blanks, such as {player}.
    """
    found = [indexes for phrase in cue.phrases if (indexes := find_phrase(phrase, heard))]
    if not (found and _applies(cue, heard, game)):
        return
    # A name or a number is accounted for only by the slot that uses it.
    explains = heard.indexes_of_words(*cue.also | POLITE).union(*found) - heard.indexes_of(Person)
    explains -= {at for at in heard.indexes_of(int) if heard.words[at] != "1"}
    explains |= _outdated(heard, game) | heard.indexes_of_words("now")  # when a command acts
    for line in cue.lines:
        wanted = [slot for _, slot, *_ in Formatter().parse(line) if slot]
        if all(slot in slots for slot in wanted):
            filled = line.format_map({slot: slots[slot][0] for slot in wanted})
            yield Guess(filled, explains.union(*(slots[slot][1] for slot in wanted)))


def _applies(cue: Cue, heard: Heard, game: Game) -> bool:
    return cue.when(game) and cue.unless.isdisjoint(heard.words)


def _denied_tokens(heard: Heard, game: Game) -> list[Token]:
    """Return the tokens of a phrase that rejects the present dealer or finishing score, such as
    "not 100" in "play to 250, not 100".

    The list is empty if the line has none.
    """
    telling = [token for token in heard.tokens if token.meaning is not Sign.FILLER]
    dealer = game.in_progress.dealer if game.in_progress else None
    for before, token in pairwise(telling):
        is_dealer = isinstance(token.meaning, Person) and token.meaning.seat == dealer
        is_finish = type(token.meaning) is int and token.meaning in game.rules.finish.values()
        others = [
            each for each in telling if each != token and type(each.meaning) is type(token.meaning)
        ]
        if before.meaning is Sign.NOT and (is_dealer or is_finish) and others:
            return [before, token]
    return []


def _outdated(heard: Heard, game: Game) -> set[int]:
    return indexes_in(_denied_tokens(heard, game))


def _fill_slots(heard: Heard, game: Game) -> Slots:
    """Return the values that a typed line gives for the blanks in a command, such as
    {player} and {number}, each with the indexes of its words.
    """
    denied = _denied_tokens(heard, game)
    tokens = [token for token in heard.tokens if token not in denied]
    slots: dict[str, tuple[object, set[int]]] = {"this_round": (len(game.rounds), set())}
    people = {token: token.meaning for token in tokens if isinstance(token.meaning, Person)}
    if people:
        names = list(dict.fromkeys(person.name for person in people.values()))
        slots["players"] = write_names(names), indexes_in(people)
        if len({person.seat for person in people.values()}) == 1:
            player = names[0] if len(names) == 1 else heard.seats[0]
            slots["player"] = player, indexes_in(people)
    numbers = {token: token.meaning for token in tokens if type(token.meaning) is int}
    if len(numbers) == 1:
        [number], indexes = numbers.values(), indexes_in(numbers)
        better = game.rules.merit(abs(number))
        slots |= {
            "number": (number, indexes),
            "better": (better, indexes),
            "worse": (-better, indexes),
        }
        # Once somebody has had a turn, their total is no longer what they started on.
        have_played = game.rounds[-1].have_played if game.rounds else ()
        if len(heard.seats) == 1 and heard.seats[0] not in have_played:
            slots["short_of"] = number - game.totals.get(heard.seats[0], 0), indexes
    unknown = unknown_words(heard)
    if len(unknown) == 1:
        [(index, word)] = unknown.items()
        if word.isalpha() and len(word) > 1:
            slots["newcomer"] = heard.as_typed(word), {index}
    return slots


def _words_about_last_entry(heard: Heard, game: Game) -> set[int]:
    """Return the indexes of the words that correctly describe the game's last entry,
    such as "Bob" and "2" in "undo Bob's 2".
    """
    match game.in_force[-1] if game.in_force else None:
        case Played(_, player):
            fitting: list[object] = [player]
        case Added(_, player, points):
            fitting = [player, points, Sign.BONUS]
        case Scored(number, points) | Called(number, points):
            scorers = {name: won for name, won in points.items() if won}
            fitting = [*scorers, *scorers.values()] if len(scorers) == 1 else []
            is_complete = game.over or number < len(game.rounds)
            if is_complete and points.keys() == game.turns(number).keys():
                fitting += [RoundNamed(number), RoundNamed(number, by_number=False)]
        case _:
            fitting = []
    return indexes_in(
        token
        for token in heard.tokens
        if (token.meaning.seat if isinstance(token.meaning, Person) else token.meaning) in fitting
    )


def _guess_rules(heard: Heard, slots: Slots, game: Game) -> Iterator[Guess]:
    """Yield the rematches and changes of rule that a line may ask for.

    Once a game is over, a rematch comes before rewriting it, unless the line says to change it.
    """
    rules = [guess for cue in RULE_CUES for guess in _match(cue, heard, slots, game)]
    for start, length in product(range(len(heard.words)), (1, 2)):
        if name := usual_game_name(" ".join(heard.words[start : start + length])):
            indexes = set(range(start, min(start + length, len(heard.words))))
            rules.append(Guess(name, indexes | heard.indexes_of_words(*POLITE)))
    for cue in cue_words.REMATCH, cue_words.REMATCH_WHEN_OVER:
        for line, again in _match(cue, heard, slots, game):
            yield Guess(line, again)
            again |= heard.indexes_of_words(*cue_words.ABOUT_A_GAME | {"make", "instead"})
            yield from (Guess(f"{line} {words}", again | explains) for words, explains in rules)
    changes = heard.indexes_of_words(*cue_words.ABOUT_THIS_GAME)
    leads = changes | heard.indexes_of_words(*cue_words.ABOUT_A_GAME)
    leads -= {at for at in heard.indexes_of(Sign.NOT_YET) if heard.words[at] != "play"}
    if not leads and not _outdated(heard, game):
        return
    leads |= heard.indexes_of_words(*cue_words.WITH_A_RULE)
    for words, explains in rules:
        if game.over and not changes:
            yield Guess(f"rematch {words}", leads | explains)
        yield Guess(f"rules {words}", leads | explains)
