import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scorekeeper.shell import for_powershell, path_argument

AWKWARD = ["scores(1).csv", "Ann&Bob.csv", "Bob's.csv", "$5", "Bob’s $5.csv", "a,b", "@x", "a`b"]


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (["scorekeeper", "--column", "2=skip", r"a\b.csv"], r"scorekeeper --column 2=skip a\b.csv"),
        (
            ["x", "scores(1).csv", "Ann&Bob.csv", "Bob's"],
            """x "scores(1).csv" "Ann&Bob.csv" "Bob's\"""",
        ),
        (["x", "Bob's $5"], "x 'Bob''s $5'"),
        (["my python", "-m", "pip"], '& "my python" -m pip'),
    ],
)
def test_words_are_quoted_for_powershell(words, line):
    assert for_powershell(words) == line


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pwsh"), reason="There is no PowerShell on the PATH.")
def test_powershell_passes_each_word_on_as_it_was():
    words = [*AWKWARD, path_argument(Path("./-x.csv"))]
    echo = [sys.executable, "-c", "import sys, json; print(json.dumps(sys.argv[1:]))"]
    script = ["pwsh", "-NoProfile", "-Command", for_powershell([*echo, *words])]
    assert json.loads(subprocess.run(script, capture_output=True, check=True).stdout) == words


def test_the_advice_for_a_file_that_starts_with_a_dash_can_be_followed(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("-x.csv").write_text("Ann,Bob\n1,0")
    assert "import --replace ./-x.csv" in cli("import ./-x.csv").out
    assert "already game 1" in cli("import --replace ./-x.csv").out
