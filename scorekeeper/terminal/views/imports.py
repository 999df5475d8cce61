"""What an import did, game by game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorekeeper.game.phrases import counted
from scorekeeper.keeper.changed_files import Source
from scorekeeper.keeper.copies import Outcome
from scorekeeper.keeper.importing import Imported
from scorekeeper.report import position
from scorekeeper.shell import command_line
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.views.reading import first_of

_A_LINE_EACH = 20  # games; when more are simply added, they are only counted
_COUNTED_AS = {
    Outcome.ADDED: "added",
    Outcome.RESTORED: "added",
    Outcome.DIVERGED: "added",
    Outcome.OTHER_DATE: "here under another date",
    Outcome.REDATED: "given a new date",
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
    """Print what an import did with each game of a file, and any advice.

    `again` is the command that imports the file with --replace, or is empty if it has no name.
    """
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
            f"One {_which_game(each)} {_describe_outcome(each)}"
            for each in games
            if each.outcome not in unsaid
        ]
        say(f"{source.name} has {counted(len(games), 'game')}: {told}.", *first_of(news))
    say(*_describe_missing([each for each in imported if not each.found]))
    say(*first_of(list(_describe_look_alikes(games))), wrap=False)
    say(*first_of(list(_describe_copies_kept(imported, folder))), wrap=False)
    if outcomes[Outcome.HELD_BACK] and not all(each.identity for each in source.games):
        say("If it is another file, and not a corrected one, rename it and import it again.")
    if outcomes[Outcome.HELD_BACK] or outcomes[Outcome.MISSING]:
        say(f"If it takes the earlier file's place: {command_line(again)}", wrap=False)
    elif outcomes[Outcome.OTHER_DATE] and again:
        say(f"If the file's date is right: {command_line(again)}", wrap=False)
    if outcomes[Outcome.DELETED]:
        restore = [word.replace("--replace", "--restore") for word in again]
        how = f": {command_line(restore)}" if again else ", add --restore."
        say(f"To have back what was deleted{how}", wrap=False)
    _advise_on_dates(source, games, again)


def _advise_on_dates(source: Source, games: Sequence[Imported], again: list[str]) -> None:
    """Print how to give a date to imported games that came with none.

    `again` is the command that imports the file again.
    """
    undated = {each.outcome for each in games if each.found and not each.found.day}
    if Outcome.ADDED in undated:
        remedy = ", delete it, and import it with --date."
        if again:
            remedy = f": {command_line([*again, '--date', 'DATE'])}"
        notice = f"{source.name}: No date was given, so it is today's. To change that{remedy}"
        say(notice, stderr=True, wrap=False)
    elif Outcome.HERE in undated and len(games) == 1:
        say("If it is another game with the same points, give its date with --date.")


def _describe_look_alikes(games: Sequence[Imported]) -> Iterator[str]:
    """Yield a notice for each newly imported game that may be a correction of one that
    was already stored.
    """
    for outcome, _, was, now in games:
        if was and now and outcome in (Outcome.ADDED, Outcome.RESTORED):
            other = f"game {was.id} ({was.day}, {position.totals(was.game)})"
            yield (
                f"Game {now.id} is much like {other}. "
                f"Both are kept. If they are one game: scorekeeper delete {was.id}"
            )


def _which_game(imported: Imported) -> str:
    day = imported.found and imported.found.day
    return f"from {day}" if day else "with no date"


def _describe_outcome(imported: Imported) -> str:
    """Return what became of one imported game, as the end of a sentence about it."""
    outcome, found, was, now = imported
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
        case Outcome.HELD_BACK if was and found:
            return (
                f"differs from game {was.id}, from an earlier version of it, and was not added. "
                f"That has {position.totals(was.game)}, and this {position.totals(found.game)}."
            )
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
        case Outcome.OTHER_DATE if was:
            return f"is already game {was.id}, which is dated {was.day} here. Nothing was added."
        case Outcome.REDATED if was and now:
            return f"has changed the date of game {was.id} from {was.day} to {now.day}."
        case Outcome.RESTORED if now:
            return f"had been deleted here, and is back as game {now.id}."
        case Outcome.ADDED if now:
            return f"is now game {now.id}. {position.describe_outcome(now.game)}"
    return "was deleted here, so it was left out."


def _describe_missing(gone: Sequence[Imported]) -> Iterator[str]:
    """Yield sentences on the games from an earlier import that the file no longer has."""
    for outcome, words in {
        Outcome.MISSING: "In an earlier version of it, and not in it now: {}. "
        "--replace would remove that.",
        Outcome.REMOVED: "Removed, as no longer in it: {}.",
        Outcome.KEPT: "No longer in it, but changed here and so kept: {}.",
    }.items():
        games = [each.was for each in gone if each.outcome is outcome and each.was]
        if named := [
            f"game {ours.id} ({ours.day}, {position.totals(ours.game)})" for ours in games
        ]:
            yield words.format("; ".join(first_of(named)))


def _describe_copies_kept(imported: Sequence[Imported], folder: Folder) -> Iterator[str]:
    """Yield where each game that was replaced or removed is kept."""
    for outcome, _, was, _ in imported:
        if was and outcome in (Outcome.REPLACED, Outcome.REMOVED):
            yield f"The old game {was.id} can be imported from {folder.replaced / was.file_name}"
