"""Each reader as a function of any bytes, for Hypothesis and the fuzzer alike.

A reader may refuse. What it accepts must mean the same when written out and read again.
"""

from contextlib import suppress

from scorekeeper.files.read import read_game
from scorekeeper.files.records import write_record
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.table.rules import Options, Scoring
from scorekeeper.notation.cards import read_cards
from scorekeeper.notation.entries import read_entry, write_entry
from scorekeeper.report.data import state
from scorekeeper.report.preview import preview
from scorekeeper.report.replies import reply
from tests.playing import game_of

GAME = game_of("+0", "hit", players="Ann, Anna, Mary Ann, Miss, JD", scoring=Scoring.WEIGHTED)


def cards(data):
    found = []
    with suppress(Refusal):
        found = read_cards(data.decode(errors="replace"))
    assert read_cards(" ".join(card.code for card in found)) == found


def entry(data):
    line = data.decode(errors="replace")
    preview(line, GAME)
    try:
        found = read_entry(line, GAME)
    except Refusal:
        return
    assert read_entry(write_entry(found), GAME) == found
    assert reply(GAME, GAME.after(found))


def file(data):
    try:
        game, day, _ = read_game(data, Options())
    except Refusal:
        return
    again = read_game(write_record(game, day).encode(), Options())
    assert (state(again.game), again.day) == (state(game), day)
