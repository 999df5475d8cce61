"""The app for a phone alone: built by the real command, and put on a static host on loopback."""

import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.playing import program
from tests.web.devices import needed

PATH = "club/red-dog"
IS_COMPILED = "fetch('scorekeeper.zip').then((answer) => answer.headers.has('Compiled'))"


def build(root):
    """PYODIDE may name an unpacked copy, which saves fetching it."""
    pyodide = os.environ.get("PYODIDE")
    needed(pyodide or shutil.which("npm"), "npm")
    done = program("site", root / PATH, *(["--pyodide", pyodide] if pyodide else []))
    assert done.returncode == 0, done.stderr
    return root


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        del self.headers["If-Modified-Since"]  # Two versions may be built within a second.
        return super().send_head()


class Host:
    def __init__(self, root):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=root))
        self.link = f"http://127.0.0.1:{self._server.server_port}/{PATH}/"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
