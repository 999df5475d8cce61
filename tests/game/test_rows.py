"""A row has many fields. These fail if one is added and then forgotten."""

from dataclasses import fields, replace
from random import Random

import pytest

from scorekeeper.game.table.sheet import Row
from tests.playing import HEARTS, setup_of
from tests.strategies import evening

RULES = ["2 rounds", HEARTS, "Crib", "Wizard", "playing Whist, out at 20"]
KEPT_BY_A_MISDEAL = {
    *("added_corrected", "dealer", "dealing_member", "misdeals", "moves_before", "moves_between"),
    *("calls", "closed", "as_played", "earlier"),
}


@pytest.fixture(scope="module")
def rows():
    setups = [setup_of("Ann Bob Cy Dee", rules) for rules in RULES]
    evenings = [evening(setups[seed % 5], Random(seed), 80) for seed in range(60)]
    return [row for games in evenings for game in games[::4] for row in game.sheet.rows.values()]


def fields_in_use(row):
    blank = Row()
    names = (each.name for each in fields(Row))
    return {name for name in names if getattr(row, name) != getattr(blank, name)}


def test_these_rows_use_every_field(rows):
    assert set().union(*map(fields_in_use, rows)) == {each.name for each in fields(Row)}


def test_no_field_keeps_a_name_that_was_replaced(rows):
    assert not [row for row in rows if "'Bob'" in repr(row.renamed({"Bob": "Rob"}))]


def test_a_misdeal_clears_every_field_but_those_that_stand(rows):
    for row in map(replace, rows):
        row.void()
        assert fields_in_use(row) <= KEPT_BY_A_MISDEAL
