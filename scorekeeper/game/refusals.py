"""The ways of saying no. Each gives the cause and the remedy, and nothing has changed."""

from typing import NamedTuple


class Offer(NamedTuple):
    """An entry that a line may have meant, which would be accepted as it stands."""

    line: str
    effect: str


class Refusal(Exception):
    """The reason suits any screen. The remedy is for a keyboard, so the page leaves it out."""

    def __init__(self, reason: str, remedy: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.remedy = remedy
        self.offers: list[Offer] = []

    @property
    def message(self) -> str:
        return f"{self.reason} {self.remedy}".strip()

    def __str__(self) -> str:
        leads = ["Did you mean", *["Or"] * len(self.offers)]
        offers = zip(leads, self.offers, strict=False)
        return "\n".join(
            [self.message, *(f'{lead} "{line}"? {does}' for lead, (line, does) in offers)]
        )


class NotAllowed(Refusal):
    """It was understood, but the answer is no."""


class NotUnderstood(Refusal):
    """It could not be read."""


class Ambiguous(NotUnderstood):
    """It could be read in two ways, and we never guess."""
