"""What an import did, game by game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorekeeper.game.phrases import counted
from scorekeeper.keeper.copies import Outcome
from scorekeeper.keeper.importing import Imported, Source
from scorekeeper.report import position
from scorekeeper.shell import command_line
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.views.reading import first_of

_A_LINE_EACH = 20  # games; when more are simply added, they are only counted
_COUNTED_AS = {
    Outcome.ADDED: "added",
    Outcome.DIVERGED: "added",
    Outcome.BROUGHT_FORWARD: "brought forward",
    Outcome.REPLACED: "replaced",
    Outcome.HELD_BACK: "changed, and not added",
    Outcome.KEPT: "kept as changed here",
    Outcome.DELETED: "deleted here",
    Outcome.HERE: "already here",
}


def show_import(
    source: Source, imported: Sequence[Imported], again: list[str], folder: Folder
) -> None:
    """Print what an import did with each game of a file, and any advice."""
    games = [each for each in imported if each.found]
    outcomes = Counter(each.outcome for each in imported)
    if len(games) == 1:
        say(f"{source.name} {_describe_outcome(games[0])}")
    elif games:
        counts = Counter({"added": 0})
        counts.update(_COUNTED_AS[each.outcome] for each in games)
        told = ", ".join(f"{count} {what}" for what, count in counts.items())
        unsaid = [Outcome.HERE]
        if outcomes[Outcome.ADDED] > _A_LINE_EACH:
            unsaid.append(Outcome.ADDED)
        news = [
            f"One {_of(each)} {_describe_outcome(each)}"
            for each in games
            if each.outcome not in unsaid
        ]
        say(f"{source.name} has {counted(len(games), 'game')}: {told}.", *first_of(news))
    say(*_describe_missing([each for each in imported if not each.found]))
    if outcomes[Outcome.REPLACED] or outcomes[Outcome.REMOVED]:
        say(f"What went is kept in {folder.replaced}, and can be imported.", wrap=False)
    if outcomes[Outcome.HELD_BACK]:
        say("If it is another file, and not a corrected one, rename it and import it again.")
    if outcomes[Outcome.HELD_BACK] or outcomes[Outcome.MISSING]:
        say(f"If it takes the earlier file's place: {command_line(again)}", wrap=False)
    undated = {each.outcome for each in games if each.found and not each.found.day}
    if Outcome.ADDED in undated:
        remedy = "import it with --replace and" if again else "delete it, and import it with"
        say(
            f"{source.name}: No date was given, so it is today's. To change that, {remedy} --date.",
            stderr=True,
        )
    elif Outcome.HERE in undated and len(games) == 1:
        say("If it is another game with the same points, give its date with --date.")


def _of(imported: Imported) -> str:
    day = imported.found and imported.found.day
    return f"from {day}" if day else "with no date"


def _describe_outcome(imported: Imported) -> str:
    """Return what became of one imported game, as the end of a sentence about it."""
    outcome, _, was, now = imported
    match outcome:
        case Outcome.HERE if was:
            return f"is already game {was.id}, so nothing was added."
        case Outcome.BROUGHT_FORWARD if now:
            return f"has brought game {now.id} forward. {position.describe_outcome(now.game)}"
        case Outcome.DIVERGED if was and now:
            return (
                f"has diverged from game {was.id}: each copy has entries that the other lacks. "
                f"Both are kept, and it is now game {now.id}. Delete the one that is wrong."
            )
        case Outcome.HELD_BACK if was:
            return f"differs from game {was.id}, from a file of this name, and was not added."
        case Outcome.REPLACED if was and now:
            return (
                f"has replaced game {was.id}, which was {position.totals(was.game)}. "
                f"Now: {position.describe_outcome(now.game)}"
            )
        case Outcome.KEPT if was:
            return (
                f"differs from game {was.id}, which has been changed here and so is kept. "
                f'For the file\'s instead, first "delete {was.id}".'
            )
        case Outcome.ADDED if now:
            return f"is now game {now.id}. {position.describe_outcome(now.game)}"
    return "was deleted here, so it was left out. To have it back, import its file from games."


def _describe_missing(gone: Sequence[Imported]) -> Iterator[str]:
    """Yield sentences on the games from an earlier import that the file no longer has."""
    for outcome, words in {
        Outcome.MISSING: "From a file of this name before, and not in it now: {}. "
        "--replace would remove that.",
        Outcome.REMOVED: "Removed, as no longer in it: {}.",
        Outcome.KEPT: "No longer in it, but changed here and so kept: {}.",
    }.items():
        games = [each.was for each in gone if each.outcome is outcome and each.was]
        if named := [
            f"game {ours.id} ({ours.day}, {position.totals(ours.game)})" for ours in games
        ]:
            yield words.format("; ".join(first_of(named)))
