"""The name of a game's file."""

import re
from typing import NamedTuple
from zlib import crc32

from scorekeeper.storage.format import Metadata

# The date is in the name so that games can be sorted and picked by date without being read.
_FILE_NAME = re.compile(r"(\d{4}-\d\d-\d\d)_([1-9]\d*)(_[\da-f]{8})?\.json", re.ASCII)


class Listing(NamedTuple):
    """A game as its file's name tells it. These sort from oldest to newest."""

    day: str
    number: int
    tag: str = ""  # keeps it apart from another computer's game of the same date and id

    @staticmethod
    def of(number: int, metadata: Metadata) -> "Listing":
        return Listing(
            metadata.day.isoformat(), number, f"_{crc32(metadata.identity.encode()):08x}"
        )

    @property
    def id(self) -> str:
        return str(self.number)

    @property
    def file_name(self) -> str:
        return f"{self.day}_{self.number}{self.tag}.json"


def listing_of(file_name: str) -> Listing | None:
    """Return the date, id and tag in a game file's name, or None if it is not such a name."""
    parts = _FILE_NAME.fullmatch(file_name)
    return Listing(parts[1], int(parts[2]), parts[3] or "") if parts else None
