"""Getting the files of the one release of Pyodide that the app is tested with."""

import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.game.refusals import NotAllowed

# Later releases lack the guard that keeps Pyodide from crashing WebKit on iOS 18.
VERSION = "314.0.7"
_DIGESTS = {
    "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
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
    # On Windows, the bare name may find a shell script that can't be run there.
    npm = shutil.which("npm.cmd" if sys.platform == "win32" else "npm")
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
