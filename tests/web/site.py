"""The app for a phone alone: built by the real command, and put on a static host on loopback."""

import os
import shutil
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.playing import program
from tests.web.devices import Phone, find_chromium, needed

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

    def guess_type(self, path):
        return self.server.types.get(path.rpartition(".")[2]) or super().guess_type(path)

    def send_head(self):
        del self.headers["If-Modified-Since"]  # Two versions may be built within a second.
        return super().send_head()

    def copyfile(self, source, outputfile):
        is_cut = self.path.endswith(self.server.cut_short)
        outputfile.write(source.read(1000 if is_cut else -1))


class Host:
    def __init__(self, root, types=None):
        """`types` are the media types that it gives in place of the right ones, by ending."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=root))
        self._server.types, self._server.cut_short = types or {}, ()
        self.link = f"http://127.0.0.1:{self._server.server_port}/{PATH}/"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def cut_short(self, *endings):
        self._server.cut_short = endings

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Handset:
    """A browser with a profile of its own, which outlives it."""

    def __init__(self, browser, profile):
        self._kind, self._profile, self.context = browser.browser_type, profile, None

    def open(self, link):
        if self.context is None:
            self.context = self._kind.launch_persistent_context(
                self._profile,
                executable_path=find_chromium(),
                viewport={"width": 375, "height": 553},
                args=["--disable-background-networking", "--disable-component-update"],
            )
        page = self.context.new_page()
        page.goto(link)
        return Phone(page)

    def ready(self, link):
        phone = self.open(link)
        phone.page.wait_for_selector("html.keeping", timeout=90_000)
        return phone

    def kill(self):
        """End this browser's own processes, known by its profile, with no chance to tidy up."""
        listed = subprocess.run(["ps", "-ww", "-eo", "pid,args"], capture_output=True, text=True)
        for line in listed.stdout.splitlines():
            if f"--user-data-dir={self._profile}" in line:
                subprocess.run(["kill", "-9", line.split()[0]], capture_output=True)
        self.context = None

    def close(self):
        if self.context:
            self.context.close()
        self.context = None


def saved_copy(phone, path):
    phone.tap("Menu")
    with phone.page.expect_download() as download:
        phone.tap("Save a copy")
    download.value.save_as(path)
    phone.tap("OK")
    return path
