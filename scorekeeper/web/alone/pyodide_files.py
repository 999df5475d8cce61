"""Getting the files of the one release of Pyodide that the app is tested with."""

import shutil
import subprocess
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.game.refusals import NotAllowed

VERSION = "314.0.8"

_DIGESTS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_BY_HAND = f"unpack npm's package pyodide@{VERSION}, and name its folder with --pyodide."


def read_pyodide(folder: Path | None) -> dict[str, bytes]:
    """Return Pyodide's files by name, from this folder or else from npm. Each is checked."""
    files = _fetch() if folder is None else _read(folder)
    for name, digest in _DIGESTS.items():
        if sha256(files.get(name, b"")).hexdigest() != digest:
            fault = "is not that of" if name in files else "is missing from"
            raise NotAllowed(
                f"{name} {fault} Pyodide {VERSION}.", remedy=f"Get it again: {_BY_HAND}"
            )
    return files


def _read(folder: Path) -> dict[str, bytes]:
    if (folder / "package").is_dir():  # as npm's archive unpacks
        folder /= "package"
    return {name: (folder / name).read_bytes() for name in _DIGESTS if (folder / name).is_file()}


def _fetch() -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise NotAllowed(
            "The app needs Pyodide, and there is no npm here to fetch it.",
            remedy=f"Install Node.js, which has npm. Or {_BY_HAND}",
        )
    with TemporaryDirectory() as scratch:
        command = [npm, "pack", "--ignore-scripts", f"pyodide@{VERSION}"]
        if subprocess.run(command, cwd=scratch, capture_output=True, check=False).returncode:
            raise NotAllowed(
                "npm could not fetch Pyodide.", remedy=f"Check the connection. Or {_BY_HAND}"
            )
        with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as archive:
            parts = {name: archive.extractfile(f"package/{name}") for name in _DIGESTS}
            return {name: part.read() for name, part in parts.items() if part}
