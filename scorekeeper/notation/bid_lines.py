"""The lines of play in a game of bids and tricks: "3 2 0 4", "Ann bids 3", "Cy nil, took 0"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, NoReturn

from scorekeeper.game.entries.bids import (
    Answered,
    AnswersFixed,
    bidding_in,
    inputs_to_correct,
    require_step,
)
from scorekeeper.game.names import Person, find_name, members, name_key, people_in
from scorekeeper.game.phrases import counted, quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.variant import Answer, Answers, Step
from scorekeeper.notation import figures
from scorekeeper.notation.context import LineContext, Patterns, PlayLines, TwoReadings
from scorekeeper.notation.players import read_person
from scorekeeper.notation.words import AND, Unrecognised

_STEP_WORDS = {
    **dict.fromkeys(["bids", "bid"], Step.BIDS),
    **dict.fromkeys(["tricks", "took"], Step.TRICKS),
}
_NILS = ("nil", "blind nil")
_MOST = 99


class Said(NamedTuple):
    """One figure in a line, with the name and the word for its step, if those came before it."""

    step: Step | None
    name: str
    figure: str


def _split(text: str, game: Game) -> Iterator[Said]:
    """Yield each figure in a line. A word such as "bids" holds until the next such word."""
    step, name = None, ""
    for before, figure in _before_each_figure(text):
        words = before.split()
        if not find_name(before, [each.name for each in people_in(game.names)]):
            words = words[1:] if words and words[0].lower() in AND else words
            for end in 0, -1:
                if words and words[end].lower() in _STEP_WORDS:
                    step = _STEP_WORDS[words.pop(end).lower()]
        name = " ".join(words) or (name if before else "")  # as in "Cy nil, took 0"
        yield Said(Step.BIDS if figure in _NILS and not step else step, name, figure)


def _before_each_figure(text: str) -> list[tuple[str, str]]:
    """Return each figure in the text, after the words that come before it."""
    parts = [part.partition(":") for part in text.split(", ")]
    if all(colon and _is_a_figure(figure.strip().lower()) for _, colon, figure in parts):
        return [(before.strip(), figure.strip().lower()) for before, _, figure in parts]
    pairs, words = [], list[str]()
    for word in re.findall(r"(?i)blind nil\b|[^\s,;:]+", text):
        if _is_a_figure(word.lower()):
            pairs.append((" ".join(words), word.lower()))
            words = []
        else:
            words.append(word)
    if words or not pairs:
        raise Unrecognised("Give each name and then its number.")
    return pairs


def _is_a_figure(word: str) -> bool:
    return word in _NILS or figures.is_number(word)


def _read_answer(figure: str, step: Step, game: Game) -> Answer:
    """Return a bid or a count of tricks, or refuse a figure that can't be one."""
    if figure in _NILS:
        named = bidding_in(game).named_bids if step is Step.BIDS else {"nil": Answer(0)}
        if figure not in named:
            raise NotAllowed(f"There is no {figure} among these {step}. Give a number.")
        return named[figure]
    figures.refuse_all_sums_but_adding(figure)
    if not 0 <= (number := figures.read_figure(figure)) <= _MOST:
        raise NotUnderstood(f"{quoted(figure)} is no number of tricks. We work out the points.")
    return Answer(number)


def _entry_for(context: LineContext, text: str) -> Entry:
    """Return the entry for a line of bids or tricks, now or as a correction."""
    game, said = context.game, list(_split(text, context.game))
    if len({bool(each.name) for each in said}) > 1:
        raise Unrecognised("Give a name with every number, or with none.")
    people = [_read_who(each.name, game) for each in said if each.name]
    if context.fixing is not None:
        return _correction(context.fixing, said, people, game)
    game.current()
    steps = {each.step for each in said if each.step} or {game.asking.step or Step.BIDS}
    if len(steps) > 1:
        raise NotUnderstood("Give the bids in one line, and the tricks in another.")
    [step] = steps
    require_step(step, game)
    answers = [_read_answer(each.figure, step, game) for each in said]
    if people:
        return Answered.of(step, context.round, _by_person(people, answers, step, game))
    return Answered.of(step, context.round, _in_order_of_asking(answers, step, game))


def _read_who(typed: str, game: Game) -> Person:
    """Return the person that a name means, or the side that "Cy and Ann" does."""
    named = {name_key(each) for each in re.split(r"(?i) and | ?& ?", typed)}
    sides = (seat for seat in game.names if set(map(name_key, members(seat))) == named)
    return next(map(Person, sides), None) or read_person(typed, game.names)


def _by_person(
    people: Sequence[Person], answers: Sequence[Answer], step: Step, game: Game
) -> Answers:
    """Return the answers by who gave them. Where a side bids as one, a member's name is its own."""
    bidding, by_person = bidding_in(game), {}
    for person, answer in zip(people, answers, strict=True):
        all_named = set(people_in([person.seat])) <= set(people)
        if not (bidding.can_answer_alone(step) or all_named):
            person = Person(person.seat)
        if person in by_person or (person.member is not None and Person(person.seat) in people):
            raise NotUnderstood(f"{person.name} is named twice. Name each player once.")
        by_person[person] = answer
    return by_person


def _in_order_of_asking(answers: Sequence[Answer], step: Step, game: Game) -> Answers:
    """Return figures with no names by whose they are: the next one's, or everybody's."""
    bidding, inputs = bidding_in(game), game.current().inputs
    due, everybody, given = bidding.due(step, inputs), bidding.people(inputs), inputs.answers(step)
    if len(answers) in (1, len(due)):
        return dict(zip(due, answers, strict=False))
    if len(answers) != len(everybody):
        _refuse_row(answers, due)
    row = dict(zip(everybody, answers, strict=True))
    return {person: answer for person, answer in row.items() if given.get(person) != answer}


def _refuse_row(answers: Sequence[Answer], people: Sequence[Person]) -> NoReturn:
    raise NotUnderstood(
        f"That is {counted(len(answers), 'number')}. "
        f"Give one each for {', '.join(person.name for person in people)}, in that order."
    )


def _correction(number: int, said: list[Said], people: list[Person], game: Game) -> Entry:
    """Return the correction of round `number`. `people` are those named, one for each figure."""
    steps = [each.step for each in said if each.step]
    if len(steps) < len(said) and (people or not steps):
        raise NotUnderstood(
            "Points are worked out here, so correct a bid or the tricks.",
            remedy=f'Type "fix {number} NAME bids NUMBER", or "took" in place of "bids".',
        )
    if not people:
        answers = [_read_answer(each.figure, steps[0], game) for each in said]
        return _corrected_row(number, steps[0], answers, game)
    fixed = {}
    for step in Step:
        places = [at for at, each in enumerate(steps) if each is step]
        answers = [_read_answer(said[at].figure, step, game) for at in places]
        fixed[step] = _by_person([people[at] for at in places], answers, step, game)
    return AnswersFixed(number, fixed[Step.BIDS], fixed[Step.TRICKS])


def _corrected_row(number: int, step: Step, answers: list[Answer], game: Game) -> Entry:
    """Return the correction for a row with no names, if it can be in only one order."""
    bidding, inputs = bidding_in(game), inputs_to_correct(game, number)
    everybody = bidding.people(inputs)
    choices = [everybody, list(inputs.answers(step)), [Person(seat) for seat in inputs.dealt_in]]
    asked = next((each for each in choices if len(each) == len(answers)), None)
    if asked is None:
        _refuse_row(answers, bidding.in_order(inputs.answers(step), everybody) or everybody)
    readings = []
    for order in everybody, people_in(inputs.chairs):
        row = dict(zip(bidding.in_order(asked, order), answers, strict=True))
        readings.append(
            AnswersFixed(number, row, {}) if step is Step.BIDS else AnswersFixed(number, {}, row)
        )
    if bidding.in_order(asked, everybody) != bidding.in_order(asked, people_in(inputs.chairs)):
        reason = f"Is that in the order of round {number}, or of the sheet? Put the names in."
        raise TwoReadings([write_correction(each, game) for each in readings], reason)
    return readings[0]


def write_answer(answer: Answer) -> str:
    return "blind nil" if answer.blind else str(answer.figure)


def write_answers(step: Step, answers: Answers) -> str:
    """Return the line that gives these answers, such as "bids Ann: 3, Bob: 2"."""
    named = (f"{person.name}: {write_answer(answer)}" for person, answer in answers.items())
    return f"{step} {', '.join(named)}"


def write_correction(entry: AnswersFixed, _: Game) -> str:
    steps = entry.by_step.items()
    return f"fix {entry.round} " + ", ".join(write_answers(*each) for each in steps if each[1])


def _refuse_points(context: LineContext, text: str) -> NoReturn:
    raise NotUnderstood("Points are worked out here. Give the bids, and then the tricks.")


def _plain_patterns(line: str) -> Patterns:
    return {"{text}": _entry_for} if ":" in line else {"scored {text}": _refuse_points}


LINES = PlayLines(
    _plain_patterns,
    spoken={
        "{text}": _entry_for,
        # These two say no more, but let a refusal be about the bids or the tricks.
        "bids {text}": lambda context, text: _entry_for(context, f"bids {text}"),
        "tricks {text}": lambda context, text: _entry_for(context, f"tricks {text}"),
        "totals {text}": _refuse_points,
    },
    write_points=figures.write_named_points,
    after_a_name="{}'s bid or tricks",
)
