"""Each reader as a function of any bytes, for Hypothesis and the fuzzer alike.

A reader may refuse. What it accepts must mean the same when written out and read again. Each
returns whether it accepted its input, so that a test can tell if too little gets that far.
"""

from contextlib import suppress
from datetime import date

from scorekeeper.files.records.writing import write_record
from scorekeeper.game.refusals import Refusal
from scorekeeper.notation.card_words import read_cards
from scorekeeper.notation.lines import read_entry, read_without_objection, write_entry
from scorekeeper.offers.preview import preview
from scorekeeper.report.public_json import state
from scorekeeper.report.replies import reply
from scorekeeper.storage.format import Metadata
from tests.playing import HEARTS, game_of, read

PLAYERS = "Ann, Anna, Mary Ann, Miss, JD, No"
GAMES = [
    game_of("+0", "hit", players=PLAYERS, rules="weighted"),
    game_of("+0", players=PLAYERS, rules=HEARTS),
    game_of("1 0 0 0 0 0", players=PLAYERS, rules="Oh Hell"),
]


def cards(data):
    found = []
    with suppress(Refusal):
        found = read_cards(data.decode(errors="replace"))
    assert read_cards(" ".join(card.code for card in found)) == found
    return bool(found)


def entry(data, games=GAMES):
    line, was_accepted = data.decode(errors="replace"), False
    for game in games:
        advised = [each.line for each in preview(line, game).offers]
        assert all(read_entry(each, game) for each in advised)
        try:
            found = read_entry(line, game)
        except Refusal:
            continue
        again = read_without_objection(write_entry(found, game), game)
        assert state(game.after(again)) == state(game.after(found))
        assert reply(game, game.after(found)) or found.corrects
        was_accepted = True
    return was_accepted


def file(data):
    was_accepted = False
    for rules in "", "playing Hearts":
        try:
            games = read(data, rules).games
        except Refusal:
            continue
        for found in games:
            day = found.day or date(2026, 1, 1)
            [again] = read(write_record(found.game, Metadata(day, "a" * 32))).games
            assert (state(again.game), again.day) == (state(found.game), day)
            was_accepted = True
    return was_accepted
