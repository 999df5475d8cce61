"""Answers to questions that need no game: claims, odds and the rules."""

from collections.abc import Sequence
from fractions import Fraction

from scorekeeper.game.phrases import counted, listed
from scorekeeper.game.reddog.cards import Card, Rank
from scorekeeper.game.reddog.claims import (
    Verdict,
    announce,
    beats,
    judge,
    reversal_hint,
    what_it_takes,
)
from scorekeeper.game.reddog.odds import chance
from scorekeeper.report.data import Data
from scorekeeper.report.lines import Line, Tone

RULES = {
    "Deal": "2 to 8 players, one deck, ace high. 5 cards each, or 4 for seven or eight players. "
    "The deal moves left after each round.",
    "Turn": "Clockwise from the dealer's left. The dealer turns up a target; show one card of "
    "the same suit and a higher rank to score. With no match, show your hand.",
    "Points": "Simple: 1 a match. Weighted: 2 against a 2, 3 or 4, and otherwise 1.",
    "Finish": "After the agreed rounds, or the round in which someone reaches the agreed score.",
    "Tiebreak": "If several reach the score together, or tie after the last round: everyone "
    "plays an extra round, or only the leaders do, or none is played. It repeats until one leads.",
    "Mishaps": "A false claim costs nothing. A misdeal voids the round so far. "
    "Latecomers start on 0; leavers can't win.",
}


def check(target: Card, hand: Sequence[Card]) -> list[Line]:
    winners = [card for card in dict.fromkeys(hand) if beats(card, target)]
    if len(hand) == 1:
        verdict = Line(announce(target, hand[0]), Tone.MATCH if winners else Tone.MISS)
        hint = reversal_hint(target, hand[0])
        return [verdict, Line(hint)] if hint else [verdict]
    if winners:
        verb = "beats" if len(winners) == 1 else "beat"
        lines = [Line(f"Match: {listed(winners)} {verb} {target}.", Tone.MATCH)]
    else:
        faults = {Verdict.WRONG_SUIT: "Wrong suit", Verdict.TOO_LOW: "Too low"}
        lines = [Line(f"No match: nothing beats {target} here. {what_it_takes(target)}", Tone.MISS)]
        for kind, fault in faults.items():
            if cards := [card for card in hand if judge(target, card) is kind]:
                lines.append(Line(f"{fault}: {listed(cards)}."))
    if twice := [card for card in dict.fromkeys(hand) if [target, *hand].count(card) > 1]:
        lines.append(Line(f"Warning: {listed(twice)} can't appear twice.", Tone.WARNING))
    return lines


def percent(share: Fraction | float, places: int = 0) -> str:
    return f"{float(share):.{places}%}"


def prospects(target: Card, hand_size: int) -> str:
    odds = chance(hand_size, target.rank)
    takes = f"Against {target}: {what_it_takes(target)}"
    hand = counted(hand_size, "card")
    return f"{takes} With {hand}, the chance is {percent(odds, 1)}." if odds else takes


def odds(hand_size: int, target: Card | None = None) -> Data:
    table: Data = {
        "cards": hand_size,
        "overall": float(chance(hand_size)),
        "targets": {rank.symbol: float(chance(hand_size, rank)) for rank in Rank},
    }
    if target:
        table |= {"target": target.code, "chance": table["targets"][target.rank.symbol]}
    return table
