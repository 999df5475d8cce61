"""The board has one shape, in Python and in the page's own types."""

import re

import pytest

from scorekeeper.report import board_types
from scorekeeper.web.responses import state
from tests.playing import PROJECT, stored_game

TYPES = (PROJECT / "scorekeeper/web/page/types.js").read_text("utf-8")


def properties_of(name):
    [definition] = [each for each in TYPES.split("@typedef {object} ") if each.split()[0] == name]
    return set(re.findall(r"@property .*\} \[?(\w+)", definition))


@pytest.mark.parametrize("name", ["AnswersSoFar", "AnswerKeys", "Due", "Addition", "StoredBoard"])
def test_both_declare_the_same_keys(name):
    in_python = getattr(board_types, name).__annotations__
    assert properties_of(name.removeprefix("Stored")) == in_python.keys()


def test_the_page_expects_nothing_that_is_not_sent(folder):
    stored_game(folder, "8h 9h")
    sent = state(folder, keeps_score=True)
    [first] = sent["board"]["sheet"]
    parts = {
        "State": sent["state"],
        "Claim": sent["board"]["claim"],
        "SheetRound": first,
        "Cell": first["cells"][0],
    }
    assert all(properties_of(name) <= part.keys() for name, part in parts.items())
