"""Dates in a file, where 03/04/2026 may be either of two."""

from datetime import date

from scorekeeper.files.contents import FileNotes
from scorekeeper.files.doubts import Alternative
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous
from scorekeeper.notation.dates import Order, read_date
from scorekeeper.notation.text import located_at


def read_file_date(text: str, place: str, order: Order | None, notes: FileNotes) -> date:
    """Return the date in the text. If it reads two ways, note that doubt and return either."""
    try:
        with located_at(place):
            return read_date(text, order)
    except Ambiguous:
        day_first, month_first = (read_date(text, each) for each in Order)
    notes.doubt(
        f"{place}: {quoted(text)} could be either of two dates.",
        "Which comes first?",
        Alternative.of(f"The day: {day_first.day} {day_first:%B %Y}", Order.DAY_FIRST.value),
        Alternative.of(
            f"The month: {month_first.day} {month_first:%B %Y}", Order.MONTH_FIRST.value
        ),
    )
    return day_first
