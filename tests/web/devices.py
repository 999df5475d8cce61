"""The computer that serves the page, and a browser to stand in for the phones."""

import shutil
import signal
import subprocess

import httpx

from tests.playing import PROGRAM, heed_ctrl_c


class Server:
    """The real command, on loopback."""

    def __init__(self, *args):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen([*PROGRAM, "serve", *args], preexec_fn=heed_ctrl_c, **pipes)
        self.score, self.watch = (self.process.stdout.readline().split()[-1] for _ in range(2))
        self.port = str(httpx.URL(self.watch).port)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=20)[1]


def find_chromium():
    names = "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, path):
    quiet = "background-networking", "component-update", "sync", "quic"
    return playwright.chromium.launch(
        executable_path=path, args=[f"--disable-{each}" for each in quiet]
    )
