"""Guesses at bids and tricks: "cy's going nil", "bob made it", "everyone made it but dee"."""

import re
from collections.abc import Iterator

from scorekeeper.game.entries.bids import VERBS, Answered, bidding_in
from scorekeeper.game.names import Person, members
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.bids import sum_of
from scorekeeper.game.variants.variant import Answer, Step
from scorekeeper.notation.bid_lines import write_answers
from scorekeeper.offers.clauses import Clause, Statement, read_statement
from scorekeeper.offers.corrections import wrong_and_right
from scorekeeper.offers.tokens import Guess, Heard, RoundNamed
from scorekeeper.offers.vocabulary import STEP_WORDS, Sign

_MADE_IT = re.compile(r"(?:made|makes) (?:it|(?:her |his |their )?(?:bids?|nil))")


def guess_answers(heard: Heard, game: Game) -> Iterator[Guess]:
    """Yield the bids, tricks and corrections that a line may give, likeliest first."""
    said = read_statement(heard, game)
    named = [step for step in Step if STEP_WORDS[step].intersection(heard.words)]
    explains = heard.indexes_of(Person, RoundNamed, int, Sign.NOTHING, Sign.AMEND)
    for step in named:
        explains |= heard.indexes_of_words(*STEP_WORDS[step])
    if heard.has(Sign.NOT):
        yield from _change_a_number(heard, game, named or list(Step), explains)
    elif not heard.seats and (line := _line_with_no_name(heard, game, named)):
        yield Guess(line, explains)
    elif said and (answers := _all_answers(said, heard, game, named)):
        step, by_person, more = answers
        for line in _lines_for(step, by_person, said, heard, game):
            yield Guess(line, explains | said.explains | more)


def _line_with_no_name(heard: Heard, game: Game, named: list[Step]) -> str | None:
    """Return the line for "three, three and two", or for "sorry, 3" after somebody's answer."""
    figures, step = heard.all_of(int), game.asking.step
    if not figures or heard.all_of(RoundNamed) or heard.has(Sign.NOTHING):
        return None
    if heard.has(Sign.AMEND):
        last = game.in_force[-1] if game.in_force else None
        if isinstance(last, Answered) and len(last.answers) == len(figures) == 1:
            corrected = dict.fromkeys(last.answers, Answer(figures[0]))
            is_that_step = named in ([], [last.step])
            return f"undo; {write_answers(last.step, corrected)}" if is_that_step else None
        return None
    if step is None or named not in ([], [step]):
        return None
    due = bidding_in(game).due(step, game.current().inputs)
    if len(figures) != len(due):
        return None
    return write_answers(step, dict(zip(due, map(Answer, figures), strict=True)))


def _all_answers(
    said: Statement, heard: Heard, game: Game, named: list[Step]
) -> tuple[Step, dict[Person, Answer], set[int]] | None:
    """Return the step that a line is about, its answers, and the indexes of any "made it"."""
    made = [clause for clause in said.clauses if _says_made_it(clause, heard)]
    steps = [Step.TRICKS] if made else named or [step for step in [game.asking.step] if step]
    if len(steps) != 1 or (made and (said.round or game.asking.step is not Step.TRICKS)):
        return None
    if "nil" in heard.words and not (named or made):
        steps = [Step.BIDS]
    [step] = steps
    due = [] if game.over else bidding_in(game).due(step, game.current().inputs)
    answers: dict[Person, Answer] = {}
    for clause in sorted(said.clauses, key=lambda each: not each.seats):
        people = _named_in(clause) if clause in made else _people_in(clause, heard)
        if {Sign.ALL, Sign.REST}.intersection(clause.who) and not people:
            excepted = [*said.excepted, *(each.seat for each in answers)]
            people = [each for each in due if each.seat not in excepted]
        elif not clause.who:
            people = [] if heard.has(Sign.AMEND) or said.round else due[:1]
        for person in people:
            answer = _if_made(person, game) if clause in made else _answer_in(clause, heard)
            if answer is None or person in answers:
                return None
            answers[person] = answer
    if said.excepted and not (made and _give_the_rest(answers, due, game)):
        return None
    indexes = {at for clause in made for token in clause.what for at in token.indexes}
    return (step, answers, indexes) if answers else None


def _named_in(clause: Clause) -> list[Person]:
    return [_as_asked(each) for each in clause.who if isinstance(each, Person)]


def _people_in(clause: Clause, heard: Heard) -> list[Person]:
    """Return whose a clause's figure is. Partners share one, unless the line says "each"."""
    named = _named_in(clause)
    if heard.indexes_of_words("each", "both", "apiece"):
        return named
    seats = [person.seat for person in named]
    shared = (Person(each.seat) if seats.count(each.seat) > 1 else each for each in named)
    return list(dict.fromkeys(shared))


def _as_asked(person: Person) -> Person:
    """Return somebody as the rules name them: a player on their own is just their seat."""
    return person if len(members(person.seat)) > 1 else Person(person.seat)


def _says_made_it(clause: Clause, heard: Heard) -> bool:
    if not clause.what:
        return False
    words = heard.words[clause.what[0].indexes.start : clause.what[-1].indexes.stop]
    return bool(_MADE_IT.fullmatch(" ".join(words)))


def _if_made(person: Person, game: Game) -> Answer | None:
    tricks = bidding_in(game).tricks_if_made(person, game.current().inputs)
    return None if tricks is None else Answer(tricks)


def _answer_in(clause: Clause, heard: Heard) -> Answer | None:
    """Return the one figure that is said in a clause, or None."""
    numbers = [each.meaning for each in clause.what if type(each.meaning) is int]
    numbers += [0 for each in clause.what if each.meaning is Sign.NOTHING]
    is_blind = any(heard.words[each.indexes[0]] == "blind" for each in clause.what)
    if is_blind:
        return Answer(0, blind=True) if numbers in ([], [0]) else None
    return Answer(numbers[0]) if len(numbers) == 1 else None


def _give_the_rest(answers: dict[Person, Answer], due: list[Person], game: Game) -> bool:
    """Give the tricks that are left to the one who missed their bid. Return whether that fits."""
    others = [person for person in due if person not in answers]
    inputs = game.current().inputs
    left = bidding_in(game).cards_in(inputs) - sum_of(inputs.tricks) - sum_of(answers)
    if len(others) == 1:
        answers[others[0]] = Answer(left)
        return left >= 0 and _if_made(others[0], game) != Answer(left)
    return bool(others)


def _lines_for(
    step: Step, answers: dict[Person, Answer], said: Statement, heard: Heard, game: Game
) -> list[str]:
    """Return the lines that would record these answers now, or correct a round with them."""
    line, current = write_answers(step, answers), game.in_progress
    if said.round and not (current and said.round.number == current.number):
        return [f"fix {said.round.number} {line}"]
    if current and answers.keys() <= current.inputs.answers(step).keys():
        # A bid that comes after the bidding may be the next round's, with the tricks forgotten.
        is_about_this_round = step is game.asking.step or heard.has(Sign.AMEND) or said.round
        return [f"fix {current.number} {line}"] if is_about_this_round else []
    if heard.has(Sign.AMEND) and not said.round:
        return [f"fix {game.last_round} {line}"]
    return [line]


def _change_a_number(
    heard: Heard, game: Game, steps: list[Step], explains: set[int]
) -> Iterator[Guess]:
    """Yield the correction for "Ann bid 2, not 3", in the round that is named or the latest."""
    numbers = [token for token in heard.tokens if type(token.meaning) is int]
    people, rounds = heard.all_of(Person), heard.all_of(RoundNamed)
    pair = wrong_and_right(numbers[0], numbers[1], heard) if len(numbers) == 2 else None
    if pair is None or len(people) != 1 or len(rounds) > 1:
        return
    person, (old, new) = _as_asked(people[0]), (token.meaning for token in pair)
    recent = [rounds[0].number] if rounds else {game.last_begun, game.last_round}
    lines = [
        f"fix {each.number} {person.name} {VERBS[step]} {new}"
        for each in game.rounds
        for step in steps
        if each.number in recent and each.inputs.answers(step).get(person, [None])[0] == old
    ]
    if len(lines) == 1:
        yield Guess(lines[0], explains | heard.indexes_of(Sign.NOT) | heard.indexes_of_words("not"))
