"""Which card game each game in a spreadsheet is.

A *label* is what a game is filed under: its Game cell, or else its table's title or its worksheet's
name. A label that is the name of a known card game says that it is that game. In a file of several
card games, an answer is *about* the games of one label, and leaves the others alone.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.files.contents import NotInTheFile, ReadOptions, won_as_before
from scorekeeper.files.doubts import BLANK, Alternative
from scorekeeper.files.read_options import with_option
from scorekeeper.files.spreadsheets.cells import Block
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rule_kinds import Values
from scorekeeper.game.rules.choosing import Options, game_key
from scorekeeper.notation.dates import date_within, day_and_month_within
from scorekeeper.notation.rule_words import KnownGames, usual_game_name


class Label(NamedTuple):
    text: str
    rules: Values | None = None  # of the known card game that it names
    in_a_cell: bool = False

    @property
    def key(self) -> str:
        return game_key(self.rules["playing"] if self.rules else self.text)

    @property
    def could_be_a_name(self) -> bool:
        return bool(re.fullmatch(r"[^\W\d][^\d:,#\"=]{1,29}", self.text))


def read_label(text: str, known: KnownGames, *, in_a_cell: bool = False) -> Label:
    """Return the label in a title, a worksheet's name or a Game cell, less any date or number."""
    if day := date_within(text) or day_and_month_within(text):
        text = re.sub(rf"(?i)(?:\b(?:on|[a-z]+day),? )?{re.escape(day)}", "", text)
    text = text.strip(" ,:;#*()|-–—·")
    text = re.sub(r"(?i)^(?:game|playing) ?: ?", "", text)
    unnumbered = re.sub(r"[ #|]*\d+$", "", text)
    for name in filter(None, [text, unnumbered]):
        if rules := known(name):
            return Label(name, rules, in_a_cell)
    return Label(unnumbered if in_a_cell and " #" in text else text, None, in_a_cell)


def label_of_table(block: Block, worksheet: str, above: Label | None, known: KnownGames) -> Label:
    """Return a table's label. With no title but a date, it has that of the table `above`."""
    titles = [label for row in block.title if (label := read_label(row.text, known)).text]
    wordy = [label for label in titles if label.rules or label.could_be_a_name]
    if above and not wordy:
        return above
    labels = [*reversed(wordy), read_label(worksheet, known)]
    unknown = Label(worksheet or labels[0].text or block.header.place)
    return next((label for label in labels if label.rules), unknown)


def label_of_game(cell: str, table: Label, known: KnownGames) -> Label:
    """Return a game's label: its Game cell, if that may name a card game, or else its table's."""
    own = read_label(cell, known, in_a_cell=True)
    return own if own.rules or (own.could_be_a_name and not table.rules) else table


@dataclass(frozen=True)
class CardGames:
    """The labels of a whole file, and what is asked of the games under each."""

    labels: Collection[Label]

    @cached_property
    def keys(self) -> set[str]:
        return {each.key for each in self.labels}

    @cached_property
    def named(self) -> list[str]:
        return list(dict.fromkeys(each.rules["playing"] for each in self.labels if each.rules))

    @cached_property
    def are_several(self) -> bool:
        """Whether the file may hold more than one card game."""
        keys = {each.key for each in self.labels if self.named or each.in_a_cell}
        return len(keys) > 1

    def is_left_out(self, label: Label, asked: ReadOptions) -> bool:
        """Return whether --playing picks one of the file's card games, and this is another."""
        playing = asked.options.playing
        if not playing:
            return False
        wanted = game_key(usual_game_name(playing) or playing)
        if wanted in self.keys:
            return label.key != wanted and bool(label.rules or label.in_a_cell)
        if len(self.named) > 1:
            raise NotUnderstood(
                f"It has {listed(self.named)}, and no game of {playing}. Leave out --playing."
            )
        return False

    def require_labels(self, wanted: Iterable[str]) -> None:
        """Refuse an --about that is about nothing in the file."""
        keys = {key for each in self.labels for key in (each.key, game_key(each.text))}
        for name in wanted:
            if game_key(name) not in keys:
                texts = listed(dict.fromkeys(quoted(each.text) for each in self.labels))
                raise NotInTheFile(name, f"It has no games under {quoted(name)}, only {texts}.")

    def answer(self, label: Label, says: str, option: str) -> Alternative:
        """Return an answer with one option, which is about this label if there are others."""
        if self.are_several:
            return Alternative.of(says, "--about", f"{label.text}={option}")
        return Alternative.of(says, option)

    def which_game(self, label: Label, file_name: str) -> list[Alternative]:
        """Return the answers to which card game the games under an unknown label are."""
        if not self.are_several:
            likely = _games_mentioned(f"{label.text} {file_name}")
            likely += [label.text] if label.in_a_cell else []
            return [Alternative.of(name, "--playing", name) for name in [*likely, BLANK]]
        answers = [
            self.answer(label, name, f"playing {name}") for name in _games_mentioned(label.text)
        ]
        answers += [
            self.answer(label, f"{label.text}, won by the {best} total", f"--{best}-wins")
            for best in ("highest", "lowest")
            if label.could_be_a_name
        ]
        if self.named:
            return [*answers, self.answer(label, BLANK, f"playing {BLANK}")]
        return [*answers, Alternative.of(BLANK, "--playing", BLANK)]


def _games_mentioned(text: str) -> list[str]:
    """Return the usual games that a text such as "Gin Rummy night" has the names of."""
    words = re.findall(r"[^\W_]+", text)
    phrases = [*(f"{one} {other}" for one, other in pairwise(words)), *words]
    return list(dict.fromkeys(filter(None, map(usual_game_name, phrases))))


def asked_about(label: Label, asked: ReadOptions) -> ReadOptions:
    """Return what is asked of the games under one label, with the card game that it names."""
    of_the_file, asked = asked.options, asked._replace(options=Options())
    for about, said in asked.about:
        if game_key(about) in (label.key, game_key(label.text)):
            asked = with_option(asked, (said,) if said.startswith("--") else ("--rules", said))
    options = asked.options
    if not (options.playing or of_the_file.playing) and (label.rules or options):
        options |= Options.of(playing=label.rules["playing"] if label.rules else label.text)
    options = won_as_before(of_the_file | options, asked.ever_played)
    if not options.rules.get("lowest_wins"):  # It is an answer about the file's other games.
        kept = {
            name: each for name, each in options.rules.items() if name != "missed_rounds_average"
        }
        options = Options(kept, options.dealer)
    return asked._replace(options=options)
