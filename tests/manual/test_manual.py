import re
import shlex

import pytest

from tests.manual.commands import PAGE, reference
from tests.playing import PROJECT
from tests.terminal.screen import Terminal

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
EXCHANGES = [
    pytest.param(block, id=f"{page.name}-{number}")
    for page in PAGES
    for number, block in enumerate(
        re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.S)
    )
]


def test_the_command_reference_is_up_to_date():
    assert PAGE.read_text("utf-8") == reference(), "Run: python -m tests.manual.commands"


@pytest.mark.parametrize("exchange", EXCHANGES)
def test_an_exchange_in_the_manual_is_what_really_happens(exchange, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.chdir(PROJECT)
    for step in exchange.split("$ scorekeeper")[1:]:
        args, _, shown = step.partition("\n")
        terminal = Terminal(*shlex.split(args))
        if typed := re.findall(r"^(\w+>) ?(.*)", shown, re.MULTILINE):
            terminal.asks(typed[0][0])
            terminal.press("".join(f"{line}\r" for _, line in typed) + "\x04")
        terminal.exit_code()
        assert terminal.text == shown.rstrip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    for path, anchor in links:
        target = page.parent / (path or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [each.lower().replace(" ", "-") for each in headings]
