"""What an import does, game by game, and what can be done about those that it holds back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from scorekeeper.game.phrases import listed, verb
from scorekeeper.game.table.replay import Game
from scorekeeper.keeper.planning import Decision, Outcome, Source, may_all_be_others
from scorekeeper.report import position
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.shell import command_line
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored
from scorekeeper.terminal.output.console import ask, say
from scorekeeper.terminal.views.file_notes import first_of

_COUNTED_AS = {
    Outcome.NEW: "new",
    Outcome.HELD_BACK: "held back",
    Outcome.REPLACED: "replaced",
    Outcome.BROUGHT_FORWARD: "brought forward",
    Outcome.DIVERGED: "diverged",
    Outcome.REDATED: "given a new date",
    Outcome.OTHER_DATE: "here under another date",
    Outcome.DELETED: "deleted here",
    Outcome.OUTDATED: "since corrected here",
    Outcome.HERE: "already here",
}


def show_outcomes(source: Source, decisions: Sequence[Decision]) -> None:
    """Print how many of a file's games are new, held back and already here, and then the news."""
    counts = Counter(each.outcome for each in decisions)
    told = [f"{counts[each]} {words}" for each, words in _COUNTED_AS.items() if counts[each]]
    told = told if counts[Outcome.NEW] else ["0 new", *told]
    say(Line(f"{source.name}: {', '.join(told)}.", Tone.HEADING))
    for outcome in _COUNTED_AS:
        if outcome is not Outcome.HERE or len(decisions) == 1:
            say(*first_of([_describe(each) for each in decisions if each.outcome is outcome]))


def show_what_was_stored(source: Source, decisions: Sequence[Decision]) -> None:
    """Print the ids of the games that were written, once their reading has been agreed."""
    ids = [each.now.id for each in decisions if each.now]
    stored = f"stored as {_games(ids)}" if ids else "nothing was stored"
    say(f"{source.name}: {stored}.")


def _in_brief(game: Game, day: date | None) -> str:
    """Return a game in one line, such as "2026-01-09, Rummy: Bob 8 · Ann 4. Bob wins"."""
    totals = position.totals(game)
    return f"{day or 'no date'}, {game.rules.playing}: {totals}. {position.outcome(game)}"


def _games(ids: list[str]) -> str:
    return f"{verb(ids, 'game', 'games')} {listed(first_of(ids))}"


def _numbered(stored: Stored) -> str:
    return f"game {stored.id}" if stored.id else "in an earlier file"


def _describe(decision: Decision) -> str:
    """Return what becomes of one game."""
    outcome, found, was, _, now = decision
    theirs = _in_brief(found.as_named_here, found.day)
    if was is None or outcome is Outcome.NEW:
        if outcome is Outcome.DELETED:
            return f"Left out, as it was deleted here: {theirs}."
        if outcome is Outcome.OUTDATED:
            return f"Left out, as it has been corrected here: {theirs}."
        return f"New, now {_numbered(now)}: {theirs}." if now and now.id else f"New: {theirs}."
    ours = f"{_numbered(was)}: {_in_brief(was.game, was.day)}"
    return {
        Outcome.HERE: f"It is already {ours}.",
        Outcome.HELD_BACK: f"Held back: {theirs}.\n  It may be a correction of {ours}.",
        Outcome.REPLACED: f"Corrected: {theirs}.\n  It replaces {ours}.",
        Outcome.BROUGHT_FORWARD: f"It brings {_numbered(was)} forward: {theirs}.",
        Outcome.DIVERGED: f"Added{f' as game {now.id}' if now and now.id else ''}: {theirs}.\n"
        f"  It has diverged from {ours}.\n"
        "  Each copy has entries that the other lacks. Delete the one that is wrong.",
        Outcome.REDATED: f"The date {found.day} is given to {ours}.",
        Outcome.OTHER_DATE: f"Dated {found.day}, it is already {ours}.",
    }[outcome]


def ask_about_held_back(decisions: Sequence[Decision]) -> dict[int, Outcome]:
    """Ask what each game that is held back is, and return the answers by its place in the file."""
    answers = {}
    for place, each in enumerate(decisions):
        if each.outcome is not Outcome.HELD_BACK or not each.was:
            continue
        choices = {
            "1": (Outcome.HELD_BACK, "Leave it out for now"),
            "2": (Outcome.NEW, "Another game"),
        }
        if each.can_replace:
            choices["3"] = Outcome.REPLACED, f"The correction of game {each.was.id}"
        listing = (f"  {number}. {words}" for number, (_, words) in choices.items())
        say("", _describe(each), Line("What is it?", Tone.HEADING), *listing, stderr=True)
        while (typed := ask("Its number: ")) is not None and typed.rstrip(".") not in choices:
            continue
        if typed is None:
            break
        answers[place] = choices[typed.rstrip(".")][0]
    return answers


def advise_on_import(decisions: Sequence[Decision], again: list[str], folder: Folder) -> None:
    """Print what can be done next. `again` is the command that imports the file in the same way."""
    say(*_advice(decisions, again), wrap=False)
    replaced = [each.was for each in decisions if each.was and each.outcome is Outcome.REPLACED]
    kept = [f"The old game {each.id} is in {folder.replaced / each.file_name}" for each in replaced]
    say(*first_of(kept), wrap=False)


def _advice(decisions: Sequence[Decision], again: list[str]) -> Iterator[str]:
    """Yield a line for each thing that the user may want to do about a file's games."""
    outcomes = {each.outcome for each in decisions}
    held_back = [each for each in decisions if each.outcome is Outcome.HELD_BACK]
    if correct := [each.was.id for each in held_back if each.was and each.can_replace]:
        yield f"To correct {_games(correct)}: {command_line([*again, '--replace'])}"
    if held_back:
        games = "it as another game" if len(held_back) == 1 else "them all as other games"
        yield f"To add {games}: {command_line([*again, '--add'])}"
    if stuck := [each.was for each in held_back if each.was and not each.can_replace]:
        games = _games(list(dict.fromkeys(each.id for each in stuck)))
        why = "no sheet replaces a game that was begun at a table"
        if all(each.is_from_a_file for each in stuck):
            why = "more than one pairing is possible"
        yield f'This can\'t correct {games}, since {why}. A stored game can be mended with "fix".'

    if Outcome.OTHER_DATE in outcomes and not held_back:
        yield f"If the file's date is right: {command_line([*again, '--replace'])}"
    if Outcome.DELETED in outcomes:
        yield f"To have back what was deleted: {command_line([*again, '--restore'])}"
    if any(each.outcome is Outcome.NEW and not each.found.day for each in decisions):
        dating = command_line([*again, "--date", "DATE"])
        yield "No date was given, so it is today's." + (
            f" To change that: {dating}" if len(decisions) == 1 else ""
        )
    elif decisions and may_all_be_others(decisions):
        yield "It has no date. If it is of other games with the same points, --add takes them."
