"""What Tab offers."""

import re
from collections.abc import Iterable, Sequence

from scorekeeper.game.names import identity
from scorekeeper.game.table.rules import Tiebreak
from scorekeeper.notation.entries import FIRST_WORDS
from scorekeeper.terminal.session import QUESTIONS


def completions(typed: str, names: Sequence[str]) -> list[tuple[str, int]]:
    """Each word that could go here, and how many of the typed characters it replaces."""
    labels = [f"{name}: " for name in names]
    places: list[tuple[str, Iterable[str]]] = [
        (r".*: *(?:\S+ +)?", ("hit", "miss")),
        (r"(?:fix +\d+ +)?(?:\+|scored )(?:.*[ ,])?", names),
        (r"fix +\d+ +", labels),
        (r"(?:leave|dealer|join(?: .+ after)?) +", names),
        (r"tiebreak +", Tiebreak),
        (r"(?!fix|end)\S{2,3} +", ("hit", "miss")),
        (r"", (*FIRST_WORDS, *QUESTIONS, *labels)),
    ]
    for lead, words in places:
        if before := re.match(rf"\s*{lead}", typed, re.IGNORECASE):
            stub = typed[before.end() :]
            fitting = [word for word in words if identity(word).startswith(identity(stub))]
            return [(str(word), len(stub)) for word in fitting]
    return []
