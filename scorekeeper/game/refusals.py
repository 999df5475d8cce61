"""The ways of saying no. Each message gives the cause and the remedy, and nothing has changed."""


class Refusal(Exception):
    """Something was asked that will not be done."""


class NotAllowed(Refusal):
    """It was understood, but the answer is no."""


class NotUnderstood(Refusal):
    """It could not be read."""


class Ambiguous(NotUnderstood):
    """It could be read in two ways, and we never guess."""
