"""What is said of bids and tricks."""

from collections.abc import Iterator

from scorekeeper.game.entries.bids import Answered, AnswersFixed, bidding_in, inputs_to_correct
from scorekeeper.game.names import Person
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import Round
from scorekeeper.game.variants.bids import sum_of
from scorekeeper.game.variants.variant import Answer, Step
from scorekeeper.report.sentences import Line, Tone, offering


def _written(step: Step, person: Person, answer: Answer, game: Game) -> str:
    return bidding_in(game).write_bid(person, answer) if step is Step.BIDS else str(answer.figure)


def describe_answers(entry: Answered, game: Game) -> str:
    """Return an entry's answers, such as "Ann bid 3, Bob nil" or "Ann took 3, Bob 2"."""
    verb, said = "bid " if entry.step is Step.BIDS else "took ", []
    for person, answer in entry.answers.items():
        said.append(f"{person.name} {verb}{_written(entry.step, person, answer, game)}")
        verb = ""
    return ", ".join(said)


def confirm_answers(entry: Answered, _: Game, after: Game) -> Iterator[Line]:
    """Yield what was bid or taken, and what that leaves. A complete round has its own summary."""
    current, bidding = after.rounds[entry.round - 1], bidding_in(after)
    if not current.waiting:
        return
    if entry.step is Step.BIDS and after.asking.step is Step.TRICKS:
        yield Line(bidding.describe_bids(current.inputs), Tone.MATCH)
        return
    yield Line(f"{describe_answers(entry, after)}.", Tone.MATCH)
    yield from (Line(note, Tone.NOTE, is_on_the_felt=True) for note in after.asking.notes[1:])
    yield from offer_the_last_tricks(after)


def offer_the_last_tricks(game: Game) -> Iterator[Line]:
    """Yield an offer of the tricks that are left, if only one figure for them is."""
    asking = game.asking
    if asking.step is Step.TRICKS and len(asking.names) == 1 and asking.cards:
        left = asking.cards - sum_of(game.current().inputs.tricks)
        if left >= 0:
            name = asking.names[0]
            line = f"{name} took {left}" if name.replace(" & ", "").isalpha() else f"tricks {left}"
            offer = offering(f"That leaves {left} for {name}. To record it", line)
            yield offer._replace(is_on_the_felt=True)  # There it is the only key left.


def results_of(game: Game, done: Round) -> Iterator[Line]:
    """Yield each seat's result in a round that was worked out, with its reason."""
    for seat in game.in_sheet_order(done.turns):
        carried = game.variant.describe_carried(done.carried.get(seat, 0))
        total = f"Now on {done.totals[seat]}" + (f", with {carried}" if carried else "")
        reason = game.variant.describe_turn(done.turns[seat]) or f"{seat}: {done.points[seat]}"
        yield Line(f"{reason}. {total}.", Tone.MATCH)


def confirm_correction(entry: AnswersFixed, before: Game, after: Game) -> Iterator[Line]:
    """Yield what a correction changed, and a warning if the round is now impossible."""
    was, changes = inputs_to_correct(before, entry.round), []
    for step, answers in entry.by_step.items():
        for person, answer in answers.items():
            old, new = was.answers(step).get(person), _written(step, person, answer, after)
            if old != answer:
                change = f"{_written(step, person, old, after)} → {new}" if old else new
                changes.append(f"{person.name} {'bid' if step is Step.BIDS else 'took'} {change}")
    yield Line(f"Round {entry.round}, {'; '.join(changes) or 'no change'}.")
    bidding, inputs = bidding_in(after), inputs_to_correct(after, entry.round)
    hooked = bidding.why_hooked(inputs) if entry.bids else ""
    if why := bidding.why_impossible(inputs) or hooked:
        warning = f"Warning, round {entry.round}: {why} Recorded anyway; fix it if it is wrong."
        yield Line(warning, Tone.WARNING)
