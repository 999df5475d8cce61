"""Reading files until their doubts are settled, by earlier answers or by asking."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from scorekeeper.files.contents import Contents, ReadOptions
from scorekeeper.files.doubts import Doubt, InDoubt, Option
from scorekeeper.files.loading import read_games
from scorekeeper.files.read_options import with_options
from scorekeeper.game.names import name_key
from scorekeeper.game.refusals import Refusal
from scorekeeper.keeper.answers import Earlier
from scorekeeper.keeper.changed_files import Source
from scorekeeper.notation.text import located_at
from scorekeeper.shell import path_argument
from scorekeeper.storage.listing import listing_of
from scorekeeper.terminal.commands.file_options import words_of
from scorekeeper.terminal.commands.paths import STREAM, name_of
from scorekeeper.terminal.commands.questions import ONE_BY_ONE, choose_an_answer, print_commands
from scorekeeper.terminal.output.console import say


@dataclass(eq=False)
class Reading:
    """One file, and what comes of reading it with some options."""

    path: Path
    data: bytes
    options: list[Option]
    known: ReadOptions  # before any options
    contents: Contents | None = None
    doubts: Sequence[Doubt] = ()
    refusal: Refusal | None = None

    @property
    def name(self) -> str:
        return name_of(self.path)

    def read(self) -> "Reading":
        """Read the file, and return this with its contents, its doubts or its refusal."""
        try:
            with located_at(self.name):
                named = None if self.path == STREAM else self.path
                self.contents = read_games(self.data, with_options(self.known, self.options), named)
            self.doubts = list(self.contents.notes.doubts.values())
        except InDoubt as unsettled:
            self.doubts = unsettled.doubts
        except Refusal as refusal:
            self.refusal = refusal
        return self

    def again_with(self, options: Sequence[Option]) -> "Reading":
        return Reading(self.path, self.data, [*self.options, *options], self.known).read()

    @property
    def source(self) -> Source:
        assert self.contents
        games, notes = self.contents
        if self.path == STREAM or listing_of(self.path.name):
            return Source(self.name, games)
        worksheets = [option[1] for option in self.options if option[0] == "--worksheet"]
        digest = sha256(self.data).hexdigest()[:32]
        return Source(self.name, games, self.path, False, digest, worksheets, notes.only_playing)


def with_earlier_answers(reading: Reading, imports: Sequence[Earlier]) -> Reading:
    """Return the reading with any answers that were given when the same sheet came before.

    A sheet that has grown may have new doubts too. It can't be known for the same one until they
    are settled, so any answer to those will do for the trial.
    """
    for earlier in (each for each in imports if each.file == name_key(reading.path.name)):
        trial, known = reading, list[Option]()
        while trial.doubts:
            answer = earlier.answer_to(doubt := trial.doubts[0])
            known += answer.options if answer else ()
            answer = answer or doubt.answers[0]
            if set(answer.options) <= set(trial.options):
                break
            trial = trial.again_with(answer.options)
        if known and trial.contents and earlier.is_continued_by(trial.source):
            is_all_known = len(trial.options) == len(reading.options) + len(known)
            return trial if is_all_known else reading.again_with(known)
    return reading


def _by_doubt(
    readings: Sequence[Reading], doubts_of: Callable[[Reading], Sequence[Doubt]]
) -> list[tuple[Doubt, list[Reading]]]:
    """Return each doubt once, with all the files that have it."""
    groups = defaultdict[object, list[tuple[Doubt, Reading]]](list)
    for reading in readings:
        for doubt in doubts_of(reading):
            alike = doubt.question, *reading.options, *(each.options for each in doubt.answers)
            groups[alike].append((doubt, reading))
    return [(group[0][0], [reading for _, reading in group]) for group in groups.values()]


def settle_by_asking(readings: Sequence[Reading]) -> list[Reading]:
    """Return the readings once all their doubts are answered. Like files are asked about once."""
    settled = list(readings)
    while groups := _by_doubt(settled, lambda each: each.doubts[:1]):
        doubt, alike = groups[0]
        answer = choose_an_answer(doubt, [each.name for each in alike])
        for reading in alike:
            if answer is ONE_BY_ONE:
                [again] = settle_by_asking([reading])
            else:
                again = reading.again_with(answer.options)
            settled[settled.index(reading)] = again
    return settled


def print_doubts(readings: Sequence[Reading], command: Sequence[str]) -> None:
    """Print the doubts that keep these files from being read, with a command for each answer."""
    groups = _by_doubt(readings, lambda each: () if each.contents else each.doubts)
    for doubt, alike in groups:
        paths = ["-" if each.path == STREAM else path_argument(each.path) for each in alike]
        words = [*command, *paths, *words_of(alike[0].options)]
        print_commands(doubt, [each.name for each in alike], words)
    if any(len(each.doubts) > 1 and not each.contents for each in readings):
        say("The answers to several questions can go in one command.", stderr=True)
