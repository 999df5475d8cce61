"""What the browser's worker calls, in Pyodide."""

import json
import marshal
import shutil
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

from scorekeeper.storage.folder import Folder
from scorekeeper.web.alone.records import ROUTES_ALONE
from scorekeeper.web.answering import Request, answer

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # Its source is never compared with it.


def answer_in_json(data_folder: str, request: str) -> str:
    """Return the answer to a request, both as JSON."""
    asked = Request(**json.loads(request))
    return json.dumps(answer(Folder(Path(data_folder)), asked, ROUTES_ALONE)._asdict())


def empty_folder(data_folder: str) -> None:
    shutil.rmtree(data_folder, ignore_errors=True)


def add_compiled_modules(archive: str) -> Iterator[str]:
    """Add to a zip of Python's sources the compiled form of each of ours, and each that is loaded.

    It yields after each, so that the worker can answer a tap meanwhile. Python would otherwise
    compile them all at every start, and only this Python can do it for itself.
    """
    loaded = {name.replace(".", "/") for name in sys.modules}
    with ZipFile(archive, "a") as sources:
        for name in sources.namelist():
            module = name.removesuffix(".py").removesuffix("/__init__")
            if name.endswith(".py") and (module in loaded or module.startswith("scorekeeper/")):
                code = compile(sources.read(name), name, "exec", dont_inherit=True)
                sources.writestr(f"{name}c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code))
                yield name
