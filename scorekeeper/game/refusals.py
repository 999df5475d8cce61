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
        """Make a refusal that says what is wrong, and how to put it right."""
        super().__init__(reason)
        self.reason = reason
        self.remedy = remedy
        self.place = ""  # such as "line 3: ", with which the reason then starts
        self.offers: list[Offer] = []
        self.way_on = ""  # for a line that gets no offer: what can be typed next
        self.answer: str | None = None  # if the line only asks something, the command that shows it

    @property
    def message(self) -> str:
        return f"{self.reason} {self.remedy}".strip()

    @property
    def lead(self) -> str:
        """What to say above any offers."""
        return f"{self.message}\n{self.way_on}".strip()

    def __str__(self) -> str:
        """Return what to say, followed by a line for each offer."""
        lines = [self.lead]
        for number, (line, effect) in enumerate(self.offers):
            lines.append(f'{"Or" if number else "Did you mean"}: {effect} For that, type "{line}".')
        return "\n".join(lines)


class NotAllowed(Refusal):
    """It was understood, but the answer is no."""


class NotUnderstood(Refusal):
    """It could not be read."""

    @property
    def lead(self) -> str:
        """The message to print above any offers.

        If there are offers it is a short one, since why the line was not understood no longer
        matters.
        """
        return f"{self.place}Not recorded yet." if self.offers else super().lead


class Ambiguous(NotUnderstood):
    """It could be read in two ways, and we never guess."""
