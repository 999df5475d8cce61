"""What else people often mean by a line that is recorded. It is offered only where it is likely."""

from collections.abc import Iterator, Mapping, Sequence

from scorekeeper.game.entries.amendments import RulesChanged
from scorekeeper.game.entries.turns import Restated, Scored
from scorekeeper.game.refusals import Offer
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.rule_words import usual_game_name
from scorekeeper.offers.sayings import SAYINGS, Counts
from scorekeeper.offers.writing import write_correction, write_sums


def second_readings(entry: Entry, game: Game) -> list[Offer]:
    """Return the other entries that whoever typed this one may well have meant in this game."""
    lines = list(_other_lines(entry, game))
    if not lines:
        return []
    from scorekeeper.offers.checking import check_lines  # Most entries never need it loaded.

    return check_lines(lines, game)


def offers_to_swap(before: Game, after: Game) -> list[Offer]:
    """Return offers to take back the entry just made and enter what else it may have
    meant, such as "undo; Bob: hit".
    """
    if after.revision != before.revision + 1:
        return []
    offers = second_readings(after.log[-1], before)
    return [each._replace(line=f"undo; {each.line}") for each in offers]


def _other_lines(entry: Entry, game: Game) -> Iterator[str]:
    """Yield lines for what else the person who typed this entry may have meant.

    They have not yet been tried on the game.
    """
    match entry:
        case Scored(_, points) if game.variant.has_claims:
            # In a round that is going turn by turn, "+bob" may be meant for Bob's turn alone.
            scorers = [name for name, won in points.items() if won]
            if game.current().turns and len(points) > 1 and scorers == [game.next_player]:
                yield f"{game.next_player}: hit"
        case Scored(_, points):
            yield from _other_figures(points, game)
        case Restated(number, points) if game.variant.has_claims:
            written = game.points_in_round(number)
            scorers = [name for name, won in points.items() if won]
            if scorers and any(written.values()) and not any(map(written.get, scorers)):
                yield write_correction(number, {name: points[name] for name in scorers}, game)
        case RulesChanged(_, more) if more and not game.over:
            # "One more round" may mean one more from now, after any that has begun.
            played = len(game.rounds) if game.current().turns else len(game.rounds) - 1
            if played + more != game.after(entry).rules.rounds:
                yield f"rules {played + more} rounds"


def _other_figures(points: Mapping[str, int], game: Game) -> Iterator[str]:
    """Yield lines for what else a round's points may mean: a moon, or a correction."""
    due = game.current().waiting
    if not game.current().turns and (moon := shoot_the_moon(points, due, game)):
        yield write_sums({name: [won] for name, won in moon.items()}, game)
    if mends_the_sum(points, game):
        yield write_correction(game.last_round, points, game)


def shoot_the_moon(points: Mapping[str, int], players: Sequence[str], game: Game) -> dict[str, int]:
    """Return everyone's points for a moon in Hearts, if `points` gives one player all of a hand's
    points: 0 for that player, and 26 for the rest.

    Otherwise return {}.
    """
    calls = SAYINGS.get(usual_game_name(game.rules.playing) or "", [])
    whole = game.variant.round_total
    has_moons = any((call.counts, call.points) == (Counts.FOR_THE_OTHERS, whole) for call in calls)
    scorers = {name: won for name, won in points.items() if won}
    if not (whole and has_moons and list(scorers.values()) == [whole]):
        return {}
    return {name: 0 if name in scorers else whole for name in players}


def mends_the_sum(points: Mapping[str, int], game: Game) -> bool:
    """Return whether `points` look like a correction of the last round, whose sum is wrong.

    They do if the round would add up with them in it, and they change no more than half of its
    numbers.
    """
    number = game.last_round
    if game.over or game.current().turns or not game.why_impossible(number):
        return False
    written, inputs = game.points_in_round(number), game.rounds[number - 1].inputs
    changed = [name for name, won in points.items() if written.get(name) != won]
    mended = inputs._replace(turns={name: Turn(won) for name, won in {**written, **points}.items()})
    return 2 * len(changed) <= len(written) and not game.variant.why_impossible(mended)
