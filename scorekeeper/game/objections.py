"""Entries that can be recorded, but that the table is unlikely to mean.

Each is refused unless its line ends in "anyway". A file's lines are always recorded.
"""

from scorekeeper.game.entries.amendments import Ended
from scorekeeper.game.entries.bids import (
    Answered,
    AnswersFixed,
    BidsMade,
    bidding_in,
    inputs_to_correct,
)
from scorekeeper.game.entries.calls import Added, Called, Closed
from scorekeeper.game.entries.turns import Scored
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game

_IF_SO = 'Nothing is recorded. If it really was so, put "anyway" at the end.'


class Objection(NotAllowed):
    """The line was read as `entry`, which the table may still insist on."""

    def __init__(self, entry: Entry, reason: str, remedy: str = _IF_SO) -> None:
        super().__init__(reason, remedy)
        self.entry = entry


class ResultStands(NotAllowed):
    """Points were added to a game that is over, and would change who won."""


def raise_any_objection(entry: Entry, game: Game, after: Game) -> None:
    """Refuse an entry that the table is unlikely to mean, given the game before and `after` it."""
    match entry:
        case Scored(number) | Called(number) | Closed(number):
            if why := after.why_impossible(number):
                raise Objection(entry, why)
        case Answered(number, answers):
            bidding, inputs = bidding_in(game), after.rounds[number - 1].inputs
            reasons = [bidding.why_too_many(answers, inputs), bidding.why_impossible(inputs)]
            dealer = bidding.people(inputs)[-1].seat
            if isinstance(entry, BidsMade) and dealer in (person.seat for person in answers):
                reasons.append(bidding.why_hooked(inputs))
            if bidding.why_impossible(inputs) and game.current().inputs.tricks:
                reasons.append(_earlier_tricks(game))
            if any(reasons):
                raise Objection(entry, " ".join(filter(None, reasons)))
        case AnswersFixed(number, bids, tricks):
            bidding, inputs = bidding_in(game), inputs_to_correct(game, number)
            reasons = [bidding.why_too_many(bids, inputs), bidding.why_too_many(tricks, inputs)]
            if any(reasons):
                raise Objection(entry, " ".join(filter(None, reasons)))
        case Ended() if game.rules.named_winner:
            raise Objection(
                entry,
                f"{game.rules.playing} is not won on points. Who won?",
                'Type "winner" and the name. "end anyway" goes by the totals.',
            )
        case Added() if game.over and after.winners != game.winners:
            reason = "The game is over, and that would change who won."
            if game.settlement.bonuses:
                reason += " The bonuses are already counted."
            raise ResultStands(reason, remedy='If a round was wrong, "fix" corrects it.')


def _earlier_tricks(game: Game) -> str:
    given = (f"{who.name} {each.figure}" for who, each in game.current().inputs.tricks.items())
    return f"An earlier figure may be wrong: {', '.join(given)}."
