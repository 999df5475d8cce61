"""The yardstick for stats: read and parse every file in a folder."""

import json
import sys
from pathlib import Path

if __name__ == "__main__":
    for path in Path(sys.argv[1]).iterdir():
        json.loads(path.read_bytes())
