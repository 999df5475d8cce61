"""Writing the app for a phone alone: the served page with another door, and Python to run in it."""

import io
import json
from base64 import b64encode
from collections.abc import Iterator, Mapping
from hashlib import sha256
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.storage.gamefile import saving
from scorekeeper.web.alone import pyodide_files

_HERE = Path(__file__).parent
_LIBRARIES = ("filelock", "rapidfuzz", "tinydb")
_UNUSED = (
    *("scorekeeper/terminal/", "scorekeeper/__main__", "scorekeeper/files/spreadsheets/workbook"),
    *(f"scorekeeper/web/{each}" for each in ("access", "links", "routes", "server")),
    *(f"scorekeeper/web/alone/{each}" for each in ("building", "pyodide_files")),
)
_CONTENTS = "red-dog-site.json"  # It lists a site's files, and so marks the folder as one.
_SERVICE_WORKER = "service-worker.js"


def require_room_for_a_site(folder: Path) -> None:
    """Refuse a folder that has anything in it but an earlier site."""
    is_free = not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))
    if not (is_free or (folder / _CONTENTS).is_file()):
        raise NotAllowed(f"{folder} is neither empty nor an earlier site. Choose a new folder.")


def build_site(pyodide: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return every file of the app by its path, given Pyodide's."""
    files = {
        path.name: path.read_bytes()
        for folder in (_HERE.parent / "page", _HERE / "files")
        for path in sorted(folder.iterdir())
    }
    files["index.html"] = files["index.html"].replace(
        b"  <title>", files.pop("head.html") + b"  <title>"
    )
    files["licences.txt"] = _licences(files["licences.txt"].decode()).encode()
    files["scorekeeper.zip"] = _zipped(dict(_python_sources()))
    files |= {f"pyodide/{name}": data for name, data in pyodide.items()}
    # A browser finds a new version by a change in this file, which has a digest of all the others.
    service_worker = files.pop(_SERVICE_WORKER)
    digests = {name: b64encode(sha256(data).digest()).decode() for name, data in files.items()}
    version = sha256(service_worker + repr(digests).encode()).hexdigest()[:16]
    build = json.dumps({"version": version, "digests": digests})
    return files | {_SERVICE_WORKER: f"self.build = {build};\n\n".encode() + service_worker}


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the app into a folder. Of what was there, only an earlier site's own files go."""
    require_room_for_a_site(folder)
    contents = folder / _CONTENTS
    with saving(folder):
        folder.mkdir(parents=True, exist_ok=True)
        earlier = contents.read_text("utf-8", "replace") if contents.exists() else ""
        for path in [*folder.glob("*"), *folder.glob("pyodide/*")]:
            if json.dumps(path.relative_to(folder).as_posix()) in earlier:
                path.unlink()
        contents.write_text(json.dumps(list(files), indent=0), "utf-8")
        for name, data in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(data)


def _python_sources() -> Iterator[tuple[str, bytes]]:
    """Yield the path and contents of each Python file that the app runs, as it is installed."""
    for name in "scorekeeper", *_LIBRARIES:
        spec = find_spec(name)
        assert spec
        package = Path(str(spec.origin)).parent
        for path in sorted(package.rglob("*.py")):
            inside = path.relative_to(package.parent).as_posix()
            if not inside.startswith(_UNUSED):
                yield inside, path.read_bytes()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Return a zip of these files. It has no dates, so that the same files give the same bytes."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, data in files.items():
            zipped.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return archive.getvalue()


def _licences(notice: str) -> str:
    """Return the licences of Pyodide and all that is in it, and then of each library."""
    parts = [notice.replace("{version}", pyodide_files.VERSION)]
    for name in _LIBRARIES:
        library = distribution(name)
        texts = (each.read_text() for each in library.files or () if "LICENSE" in each.name)
        parts.append("\n\n".join([f"======== {name} {library.version} ========", *texts]))
    return "\n\n".join(parts)
