"""The errors that a user can cause. Each gives a cause and a remedy, and nothing has changed."""

from typing import NamedTuple


class Offer(NamedTuple):
    """An entry that a line may have meant, which would be accepted as it stands."""

    line: str
    effect: str


class Refusal(Exception):
    """A request that was turned down.

    The `reason` suits any screen. The `remedy` tells what to type, so the page leaves it out.
    """

    def __init__(self, reason: str, remedy: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.remedy = remedy
        self.offers: list[Offer] = []

    @property
    def message(self) -> str:
        return f"{self.reason} {self.remedy}".strip()

    def __str__(self) -> str:
        """Return the message, followed by a line for each offer."""
        lines = [self.message]
        for number, (line, effect) in enumerate(self.offers):
            lead = "Or" if number else "Did you mean"
            lines.append(f'{lead} "{line}"? {effect}')
        return "\n".join(lines)


class NotAllowed(Refusal):
    """It was understood, but the answer is no."""


class NotUnderstood(Refusal):
    """It could not be read."""


class Ambiguous(NotUnderstood):
    """It could be read in two ways, and we never guess."""
