"""Answers to questions that need no game: claims, odds and the rules."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from scorekeeper.game.phrases import counted, listed, verb
from scorekeeper.game.variants.red_dog.cards import Card, Rank
from scorekeeper.game.variants.red_dog.claims import (
    Verdict,
    announce,
    beats,
    describe_winning_cards,
    judge,
    matches_in,
)
from scorekeeper.game.variants.red_dog.odds import chance
from scorekeeper.game.variants.variant import Variant
from scorekeeper.report.sentences import Line, Tone


def rules_in_brief(variant: Variant) -> dict[str, str]:
    """Return how a game is scored and won, by subject."""
    return {
        **variant.in_brief,
        "Finish": "After the agreed rounds, or the round in which anyone reaches the agreed "
        "score, or else when you type end. A tie is shared, or played off in extra rounds.",
        "Mishaps": "A misdeal voids the round so far. "
        "Someone who sits out can still win; someone who leaves can't.",
    }


def judge_claim(target: Card, hand: Sequence[Card]) -> list[Line]:
    """Return the verdict, in sentences, on one card or a whole hand shown against a target."""
    winners = matches_in(hand, target)
    if len(hand) == 1:
        verdict = Line(announce(target, hand[0]), Tone.MATCH if winners else Tone.MISS)
        reversal = Line(f"The target comes first. If {hand[0]} was the target, {target} beats it.")
        return [verdict, reversal] if beats(target, hand[0]) else [verdict]
    if winners:
        beat = verb(winners, "beats", "beat")
        lines = [Line(f"Match: {listed(winners)} {beat} {target}.", Tone.MATCH)]
    else:
        faults = {Verdict.WRONG_SUIT: "Wrong suit", Verdict.TOO_LOW: "Too low"}
        lines = [
            Line(
                f"No match: nothing beats {target} here. {describe_winning_cards(target)}",
                Tone.MISS,
            )
        ]
        for kind, fault in faults.items():
            if cards := [card for card in hand if judge(target, card) is kind]:
                lines.append(Line(f"{fault}: {listed(cards)}."))
    if twice := [card for card in dict.fromkeys(hand) if [target, *hand].count(card) > 1]:
        lines.append(Line(f"Warning: {listed(twice)} can't appear twice.", Tone.WARNING))
    return lines


def claim_as_data(target: Card, hand: Sequence[Card]) -> dict[str, Any]:
    """Return the verdict on each card shown against a target, as the public JSON."""
    return {
        "target": target.code,
        "match": bool(matches_in(hand, target)),
        "cards": [{"card": card.code, "verdict": judge(target, card)} for card in hand],
    }


def answer_about_cards(cards: Sequence[Card], hand_size: int | None) -> list[Line]:
    """Return the answer to a question about cards: a verdict, or what beats the one card."""
    target, *hand = cards
    if hand:
        return judge_claim(target, hand)
    if hand_size:
        return [Line(describe_chances(target, hand_size))]
    return [Line(f"Against {target}: {describe_winning_cards(target)}")]


def percent(share: Fraction | float, places: int = 0) -> str:
    return f"{float(share):.{places}%}"


def describe_chances(target: Card, hand_size: int) -> str:
    """Return which cards beat the target, and the chance that a hand of this size holds one."""
    odds = chance(hand_size, target.rank)
    takes = f"Against {target}: {describe_winning_cards(target)}"
    hand = counted(hand_size, "card")
    return f"{takes} With {hand}, the chance is {percent(odds, 1)}." if odds else takes


def odds_as_data(hand_size: int, target: Card | None = None) -> dict[str, Any]:
    """Return the chance of a match against each rank, and against `target`, as the public JSON."""
    table: dict[str, Any] = {
        "cards": hand_size,
        "overall": float(chance(hand_size)),
        "targets": {rank.symbol: float(chance(hand_size, rank)) for rank in Rank},
    }
    if target:
        table |= {"target": target.code, "chance": table["targets"][target.rank.symbol]}
    return table
