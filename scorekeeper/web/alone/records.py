"""What a phone with no computer can do with its games: copy them out and in, rename and delete."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime

from scorekeeper.files.contents import ReadOptions
from scorekeeper.files.exporting import as_json
from scorekeeper.files.loading import read_games
from scorekeeper.files.records.parts import is_record
from scorekeeper.game.names import name_key, people_in
from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.keeper import history, importing, starting
from scorekeeper.keeper.planning import Outcome, Source, Wishes
from scorekeeper.notation.text import LARGEST_FILE
from scorekeeper.report.public_json import Data
from scorekeeper.report.sentences import Line
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.listing import listing_of
from scorekeeper.web.answering import ROUTES, Query, Routes
from scorekeeper.web.responses import NeedsAgreement

_TOLD_AS = {
    Outcome.NEW: "added",
    Outcome.HELD_BACK: "left out, as much like a game that is here",
    Outcome.DELETED: "left out, as deleted here",
    Outcome.BROUGHT_FORWARD: "brought up to date",
    Outcome.DIVERGED: "added beside a copy that has other entries",
}


def copy_of_everything(folder: Folder, _: Query) -> Data:
    """Return every game as JSON files: one, unless that would be too large to import."""
    damaged: list[Refusal] = []
    stored = folder.load_each(reversed(folder.listings()), damaged.append)
    current = folder.current()
    in_play = current and current.file_name
    games = [as_json(each, is_current=each.file_name == in_play) for each in stored]
    if not games:
        raise NotAllowed("There is no game to save yet.")
    stem, files = f"red-dog-{datetime.now():%Y-%m-%d-%H%M}", []
    for number, part in enumerate(_in_parts(games), 1):
        name = f"{stem}.json" if number == 1 else f"{stem}-part-{number}.json"
        files.append({"name": name, "text": "[\n" + ",\n".join(part) + "\n]\n"})
    said = f"The copy has {counted(len(games), 'game')}, in {counted(len(files), 'file')}."
    if damaged:
        said += f" It lacks {counted(len(damaged), 'game')} that can't be read."
    return {"files": files, "said": said}


def _in_parts(games: Sequence[str]) -> Iterator[list[str]]:
    part, size = list[str](), 0
    for game in games:
        if part and size + len(game) > 0.99 * LARGEST_FILE:
            yield part
            part, size = [], 0
        part.append(game)
        size += len(game)
    yield part


def open_a_copy(folder: Folder, body: Data) -> list[Line]:
    """Bring in the games of a copy or an export. With no game on show, its current one is shown."""
    text = str(body.get("text")).strip()
    if not (text.startswith(("[", "{")) or is_record(text)):
        raise NotUnderstood(
            "That file has no games of ours. Choose a saved copy, or an export as JSON or text."
        )
    games = read_games(text.encode(errors="replace"), ReadOptions(encoding="utf-8")).games
    had_a_game = folder.current()
    [imported] = importing.bring_in(folder, [(Source("The copy", games), Wishes())], lambda _: None)
    if not had_a_game and (listings := folder.listings()):
        in_play = (each.now or each.was for each in imported if each.found.is_current)
        starting.resume(folder, next(filter(None, in_play), listings[0]).id)
    counts = Counter(_TOLD_AS.get(each.outcome, "already here") for each in imported)
    told = ", ".join(f"{count} {what}" for what, count in counts.items())
    return [Line(f"It has {counted(len(games), 'game')}: {told}.")]


def rename(folder: Folder, body: Data) -> list[Line]:
    """Rename a player in every game. To make two people one, the request must have `agreed`."""

    def agrees_to(merge: history.Renamed) -> bool:
        if not body.get("agreed"):
            raise NeedsAgreement(f"{merge.question} That can't be undone.")
        return True

    old, new = str(body.get("old")), str(body.get("new"))
    return [Line(history.rename(folder, old, new, lambda _: None, agrees_to).summary)]


def delete(folder: Folder, body: Data) -> list[Line]:
    """Delete a game. If it was on show, the one before it is shown."""
    game_id, before = str(body.get("game")), None
    with suppress(Refusal):
        before = listing_of(folder.load(game_id).metadata.previous or "")
    history.delete(folder, game_id)
    if not folder.current() and (listings := folder.listings()):
        starting.resume(folder, (before if before and before in listings else listings[0]).id)
    return [Line(f"Game {game_id} is deleted.")]


def everyone(folder: Folder, _: Query) -> Data:
    """Return the name of everybody who has played, in the order of the alphabet."""
    games = folder.load_each(reversed(folder.listings()), lambda _: None)
    names = {name_key(each.name): each.name for one in games for each in people_in(one.game.names)}
    return {"players": [names[key] for key in sorted(names)]}


ROUTES_ALONE = Routes(
    {**ROUTES.queries, "copy": copy_of_everything, "everyone": everyone},
    {**ROUTES.actions, "open-copy": open_a_copy, "rename": rename, "delete": delete},
)
