"""The ways of saying no. Each gives the cause and the remedy, and nothing has changed."""

from typing import Any, NamedTuple


class Offer(NamedTuple):
    """Something that the table may have meant. It is shown only if it would be accepted."""

    purpose: str  # "For no match"
    entry: Any


class Advice(NamedTuple):
    """An offer that has been tried, in the words that would enter it."""

    purpose: str
    line: str
    effect: str  # "closes round 3", if it does that much

    def __str__(self) -> str:
        effect = f", which {self.effect}" if self.effect else ""
        return f'{self.purpose}, type "{self.line}"{effect}.'


class Refusal(Exception):
    """The reason suits any screen. The remedy is for a keyboard, so the page leaves it out."""

    def __init__(self, reason: str, *offers: Offer, remedy: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.remedy = remedy
        self.offers = offers
        self.advice: list[Advice] = []

    def __str__(self) -> str:
        return "\n".join([f"{self.reason} {self.remedy}".strip(), *map(str, self.advice)])


class NotAllowed(Refusal):
    """It was understood, but the answer is no."""


class NotUnderstood(Refusal):
    """It could not be read."""


class Ambiguous(NotUnderstood):
    """It could be read in two ways, and we never guess."""
