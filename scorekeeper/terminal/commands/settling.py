"""Reading files until their doubts are settled, by remembered options or by asking."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from scorekeeper.files.contents import Contents, NotInTheFile, ReadOptions
from scorekeeper.files.doubts import Doubt, InDoubt, Option
from scorekeeper.files.loading import read_games
from scorekeeper.files.read_options import with_options
from scorekeeper.game.refusals import Refusal
from scorekeeper.keeper.importing import bring_in
from scorekeeper.keeper.planning import Outcome, Source, Wishes
from scorekeeper.keeper.remembered_options import remember_options, remembered_options
from scorekeeper.notation.text import located_at
from scorekeeper.shell import path_argument
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands.doubts import ONE_BY_ONE, choose_an_answer, print_commands
from scorekeeper.terminal.commands.file_options import words_of
from scorekeeper.terminal.commands.paths import STREAM, name_of
from scorekeeper.terminal.output.console import say

_RULES = (
    *("--playing", "--rules", "--lowest-wins", "--highest-wins", "--rounds", "--to"),
    *("--scoring", "--tiebreak", "--cards", "--dealer"),
)
_MOST_DOUBTS = 20  # that a trial gets past


@dataclass(eq=False)
class Attempt:
    """One file, and what comes of reading it with some options."""

    path: Path
    data: bytes
    known: ReadOptions  # before any options
    options: Sequence[Option]  # that were typed, or given as answers
    remembered: Sequence[Option] = ()
    contents: Contents | None = None
    doubts: Sequence[Doubt] = ()
    refusal: Refusal | None = None

    @property
    def name(self) -> str:
        return name_of(self.path)

    def read(self) -> "Attempt":
        """Return this with the file's contents, its doubts or its refusal."""
        unread = replace(self, contents=None, doubts=(), refusal=None)
        try:
            with located_at(self.name):
                asked = with_options(self.known, [*self.remembered, *self.options])
                contents = read_games(self.data, asked, None if self.path == STREAM else self.path)
        except InDoubt as unsettled:
            return replace(unread, doubts=unsettled.doubts)
        except Refusal as refusal:
            return replace(unread, refusal=refusal)
        return replace(unread, contents=contents, doubts=list(contents.notes.doubts.values()))

    def again_with(self, options: Sequence[Option]) -> "Attempt":
        return replace(self, options=[*self.options, *options]).read()

    @property
    def source(self) -> Source:
        return Source(self.name, self.contents.games if self.contents else [])

    def remember(self, folder: Folder) -> None:
        """Note how this file was read, for when it comes again."""
        if (
            self.path == STREAM
            or not self.contents
            or any(each.identity for each in self.source.games)
        ):
            return
        options = list(self.options)
        if self.contents.notes.only_playing:  # Its rules were only for the games that it picked.
            options = [each for each in options if each[0] not in _RULES]
        every = reversed(dict.fromkeys(reversed([*self.remembered, *options])))
        remember_options(folder, self.path.name, list(every), in_place_of=self.remembered)


def with_remembered_options(unread: Attempt, folder: Folder) -> Attempt:
    """Return a file read with the options that it had before, if it has come before.

    It has if, read that way, it has a game that is here or is perhaps a correction.
    """
    for options in remembered_options(folder, unread.path.name):
        attempt = _with_those_that_fit(unread, options)
        trial = attempt
        for _ in range(_MOST_DOUBTS):  # A sheet that has grown may have new ones.
            if trial.doubts and not trial.contents:
                answer = trial.doubts[0].answers[0]
                answer = answer.filled_in("Cards") if answer.has_a_blank else answer
                trial = trial.again_with(answer.options)
        if trial.contents:
            [decisions] = bring_in(
                folder, [(trial.source, Wishes())], lambda _: None, only_look=True
            )
            if any(each.outcome is not Outcome.NEW for each in decisions):
                return attempt
    return unread.read()


def _with_those_that_fit(unread: Attempt, options: Sequence[Option]) -> Attempt:
    """Return a file read with these options, less any that name nothing in it or pick games."""
    attempt = replace(unread, remembered=options).read()
    kept = options
    if isinstance(attempt.refusal, NotInTheFile):
        kept = [each for each in options if not each[-1].startswith(f"{attempt.refusal.name}=")]
    elif attempt.contents and attempt.contents.notes.only_playing:
        kept = [each for each in options if each[0] not in _RULES]
    return attempt if kept == options else _with_those_that_fit(unread, kept)


def _by_doubt(
    attempts: Sequence[Attempt], doubts_of: Callable[[Attempt], Sequence[Doubt]]
) -> list[tuple[Doubt, list[Attempt]]]:
    """Return each doubt once, with all the files that have it."""
    groups = defaultdict[object, list[tuple[Doubt, Attempt]]](list)
    for attempt in attempts:
        for doubt in doubts_of(attempt):
            alike = (
                doubt.question,
                *attempt.options,
                *attempt.remembered,
                *(each.options for each in doubt.answers),
            )
            groups[alike].append((doubt, attempt))
    return [(group[0][0], [attempt for _, attempt in group]) for group in groups.values()]


def settle_by_asking(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Return the attempts once all their doubts are answered. Like files are asked about once."""
    settled = list(attempts)
    while groups := _by_doubt(settled, lambda each: each.doubts[:1]):
        doubt, alike = groups[0]
        answer = choose_an_answer(doubt, [each.name for each in alike])
        for attempt in alike:
            if answer is ONE_BY_ONE:
                [again] = settle_by_asking([attempt])
            else:
                again = attempt.again_with(answer.options)
            settled[settled.index(attempt)] = again
    return settled


def print_doubts(attempts: Sequence[Attempt], command: Sequence[str]) -> None:
    """Print the doubts that keep these files from being read, with a command for each answer."""
    groups = _by_doubt(attempts, lambda each: () if each.contents else each.doubts)
    for doubt, alike in groups:
        paths = ["-" if each.path == STREAM else path_argument(each.path) for each in alike]
        words = [*command, *paths, *words_of(alike[0].options)]
        print_commands(doubt, [each.name for each in alike], words)
    if any(len(each.doubts) > 1 and not each.contents for each in attempts):
        say("The answers to several questions can go in one command.", stderr=True)
