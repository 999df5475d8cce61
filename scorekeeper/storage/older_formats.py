"""How files of older formats become today's as they are read."""

from datetime import date, timedelta

from scorekeeper.game.names import name_key
from scorekeeper.game.variants.red_dog.variant import NAME
from scorekeeper.storage.fingerprints import digest_of
from scorekeeper.storage.format import Document

_BY_NAME = {("wizard", "exact bids"): {"deck_of_60": True}, ("hearts", None): {"moon": True}}


def upgrade(header: Document, log: list[Document], game_id: str) -> tuple[Document, list[Document]]:
    """Return a stored header and log in today's format, whichever they were written in."""
    if header["format"] == 1:
        header, log = _upgrade_format_1(header, log, game_id)
    if header["format"] < 3:
        log = _upgrade_format_2(log)
    if header["format"] < 5:
        header = _dated_by_its_night(header)
    if header["format"] < 6:
        header, log = _with_rules_of_its_name(header, log)
    return header, log


def _with_rules_of_its_name(
    header: Document, log: list[Document]
) -> tuple[Document, list[Document]]:
    """Return a header and log with the rules that went by the card game's name before format 6."""
    way = header.get("way")
    header, docs = header | _BY_NAME.get((name_key(header["playing"]), way), {}), []
    for doc in log:
        if changes := doc.get("changes"):
            way = changes.get("way", way)
            brought = _BY_NAME.get((name_key(changes.get("playing", "")), way), {})
            doc = doc | {"changes": changes | brought}
        docs.append(doc)
    return header, docs


def _dated_by_its_night(header: Document) -> Document:
    """Return a header with the date of the game's night. Before format 5 it had the calendar's."""
    if (header.get("began") or "06:00") >= "06:00":
        return header
    return header | {"date": str(date.fromisoformat(header["date"]) - timedelta(1))}


def _upgrade_format_2(log: list[Document]) -> list[Document]:
    """Return a format 2 log as format 3 would have it.

    In format 2, somebody who sat out and came back within one round did not get their turn. Each
    such "back" entry is marked, so that it still replays that way.
    """
    sat_out = {(doc["round"], doc["player"]) for doc in log if doc["entry"] == "sitout"}
    return [
        doc | {"format_2": True}
        if doc["entry"] == "back" and (doc["round"], doc["player"]) in sat_out
        else doc
        for doc in log
    ]


def _upgrade_format_1(
    header: Document, log: list[Document], game_id: str
) -> tuple[Document, list[Document]]:
    """Return a header and log of format 1 as format 2 would have them.

    Format 1 had no identity, so it gets one that every copy of the file will work out alike.
    """
    added = {"playing": NAME, "lowest_wins": False, "previous": None}
    if not (header["rounds"] or header["to"]) or not header["cards"]:
        raise ValueError(header)
    identity = "format-1-" + digest_of([header, game_id])[:32]
    return header | added | {"identity": identity}, _upgrade_format_1_log(header, log)


def _upgrade_format_1_log(header: Document, log: list[Document]) -> list[Document]:
    """Return a format 1 log as format 2 would have it.

    An entry that today's rules would treat differently is marked, so that it still replays as it
    did.
    """
    known, moved_in, docs = list(header["players"]), set(), []
    for doc in log:
        match doc["entry"]:
            case "tiebreak":
                doc = {"entry": "rules", "changes": {"tiebreak": doc["setting"]}}
            case "scored" | "fix round" if not {*doc["points"].values()} <= {0, 1, 2}:
                raise ValueError(doc)
            case "join":
                doc = {key: value for key, value in doc.items() if value is not None}
                doc["format_1"] = doc["player"] in known
                known.append(doc["player"])
                moved_in.add(doc["round"])
            case "leave":
                moved_in.add(doc["round"])
            case "misdeal":
                doc = doc | {"format_1": doc["round"] in moved_in}
        docs.append(doc)
    return docs
