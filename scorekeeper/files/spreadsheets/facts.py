"""What is known of a spreadsheet while one of its games is read."""

from dataclasses import dataclass, field, replace

from scorekeeper.files.contents import FileNotes, ReadOptions
from scorekeeper.files.doubts import Alternative
from scorekeeper.files.spreadsheets.card_games import CardGames, Label, asked_about
from scorekeeper.game.phrases import quoted
from scorekeeper.game.rules.choosing import Options
from scorekeeper.notation.dates import Order

_OF_FINAL_TOTALS = ("playing", "lowest_wins", "tiebreak", "cards")


@dataclass
class FileFacts:
    """What holds for the whole file, and what is asked of the games under one label."""

    asked: ReadOptions
    order: Order | None
    notes: FileNotes
    card_games: CardGames
    writes_zeros: bool = False
    has_unnumbered_rows: bool = False
    label: Label = field(default=Label(""))

    def about(self, label: Label, *, is_final: bool) -> "FileFacts":
        """Return the facts for the games under a label.

        Where each row is a whole game, as it must be if `is_final`, rules about rounds are dropped.
        """
        asked = asked_about(label, self.asked)
        if is_final or asked.totals:
            rules = asked.options.rules
            kept = {name: value for name, value in rules.items() if name in _OF_FINAL_TOTALS}
            options = Options(kept, asked.options.dealer)
            asked = asked._replace(options=options, totals=True, running_totals=False)
        return replace(self, asked=asked, label=label)

    @property
    def under(self) -> str:
        """Which games a question is about, if the file has others."""
        return f" under {quoted(self.label.text)}" if self.card_games.are_several else ""

    def answer(self, says: str, option: str) -> Alternative:
        return self.card_games.answer(self.label, says, option)
