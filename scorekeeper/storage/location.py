"""Where the data folder is."""

import os
import sys
from pathlib import Path

from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotAllowed

_FOLDER_NAME = "red-dog-scorekeeper"


def data_folder() -> Path:
    """Return where games are kept: SCOREKEEPER_HOME, or else the system's place for user data."""
    if chosen := os.environ.get("SCOREKEEPER_HOME"):
        try:
            return Path(chosen).expanduser()
        except RuntimeError:
            raise NotAllowed(
                f"SCOREKEEPER_HOME is {quoted(chosen)}, and there is no such user. "
                f"For a folder in your own home, write ~/{chosen[1:]}"
            ) from None
    from platformdirs import user_data_path

    usual = user_data_path(_FOLDER_NAME, appauthor=False)
    if sys.platform == "darwin" and not usual.exists():
        # An older platformdirs kept the games here even if XDG_DATA_HOME was set.
        older = Path.home() / "Library" / "Application Support" / _FOLDER_NAME
        if older.exists():
            return older
    return usual
