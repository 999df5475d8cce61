"""The two secret links: one to watch, and one to keep score."""

import re
import secrets
from contextlib import suppress
from typing import NamedTuple

from scorekeeper.storage.atomic import write_atomically
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import saving

_TOKEN_BYTES = 16
_SAVED = re.compile(r"([\w-]{22})\n([\w-]{22})\n", re.ASCII)
_OWNER_ONLY = 0o600


class Links(NamedTuple):
    """The token in each."""

    watch: str
    score: str


def is_token(offered: str, token: str) -> bool:
    return secrets.compare_digest(offered.encode(errors="replace"), token.encode())


def saved_links(folder: Folder) -> Links | None:
    """Return the links that are stored in the data folder, or None."""
    with suppress(OSError):
        if saved := _SAVED.fullmatch((folder.path / "links").read_text("ascii", "replace")):
            return Links(*saved.groups())
    return None


def load_links(folder: Folder, *, fresh: bool = False) -> Links:
    """Return the stored links, first making new ones if there are none or `fresh` is set.

    They are kept on disk so that phones carry on by themselves after a restart.
    """
    path = folder.path / "links"
    with folder.locked(), saving(path):
        if not fresh and (links := saved_links(folder)):
            return links
        links = Links(secrets.token_urlsafe(_TOKEN_BYTES), secrets.token_urlsafe(_TOKEN_BYTES))
        write_atomically(path, f"{links.watch}\n{links.score}\n".encode(), _OWNER_ONLY)
    return links
