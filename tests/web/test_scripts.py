"""The page's logic that needs no browser, run by Node's own test runner."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.web.devices import needed

SCRIPTS = sorted(Path(__file__).with_name("scripts").glob("*.test.mjs"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_with_node(script):
    node = needed(shutil.which("node"), "Node.js")
    done = subprocess.run([node, "--test", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
