from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.files.records.writing import write_record
from scorekeeper.files.spreadsheets.writing import as_csv, spreadsheet_for
from scorekeeper.game.variants.red_dog.cards import DECK
from scorekeeper.storage.format import Metadata
from tests.any_input import readers
from tests.playing import EXAMPLES, HEARTS, setup_of
from tests.strategies import any_entry, evening, holds_for_most, shuffles

PIECES = [
    *["8h", "10♥", "ace", " of ", "spades", " vs ", "hit", "miss", "=2", "+", "0", "1", "2", "²"],
    *["ann", "mary", "jd", "fix ", "join ", " after ", "leave ", "dealer", "undo", "round ", "end"],
    *["players: ", "date: ", "Total", "Game", "Player", "19/10/2026", *":,;|\t\"'#-  \n\n"],
    *["no ", " and ", "all but ", " beats ", " anyway", "rules ", " more rounds", "note ", "?"],
]
scraps = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12).map("".join)


@pytest.mark.parametrize("reader", [readers.cards, readers.entry, readers.file])
@settings(max_examples=max(settings().max_examples, 150))
@given(data=scraps.map(str.encode) | st.binary(max_size=20))
def test_nonsense_is_refused_without_a_traceback(reader, data):
    reader(data)


def with_a_slip(text, random):
    """The text as it is typed: in any case, and now and then with something wrong in it."""
    text = random.choice([text, text, text.lower(), f" {text} "])
    at = random.randrange(len(text) + 1)
    if random.random() < 0.2:
        text = text[:at] + random.choice(PIECES) + text[at + random.randint(0, 3) :]
    return text.encode()


def test_cards_mean_the_same_when_written_out():
    def check(random):
        spellings = [(card.code, str(card)) for card in random.sample(list(DECK), 3)]
        return readers.cards(with_a_slip(" ".join(map(random.choice, spellings)), random))

    holds_for_most(0.6, shuffles(), check)


@pytest.mark.parametrize("rules", ["weighted", HEARTS, "Crib", "Oh Hell", "Spades"])
def test_an_entry_means_the_same_when_written_out(rules):
    def check(random):
        setup = setup_of("Ann, Anna, Mary Ann, No", rules)
        playing = [each for each in evening(setup, random, random.randint(0, 12)) if not each.over]
        for _ in range(3):  # Many entries don't fit the moment, such as a redo.
            line = any_entry(playing[-1], random)
            if readers.entry(with_a_slip(line, random), playing[-1:]):
                return True
        return False

    holds_for_most(0.7, shuffles(), check, examples=80)


@pytest.mark.parametrize("form", ["record", "spreadsheet"])
def test_a_file_means_the_same_when_written_out(form):
    def check(random):
        rules = random.choice(["", HEARTS, "Crib", "Oh Hell", "Spades"])
        game = evening(setup_of("Ann, Zoë, Mary Ann, JD", rules), random, 25)[-1]
        text = write_record(game, Metadata(date(2026, 1, 2), "a" * 32))
        if form == "spreadsheet":
            text = as_csv(spreadsheet_for(game, date(2026, 1, 2)).rows)
        return readers.file(with_a_slip(text, random))

    holds_for_most(0.6, shuffles(), check)


@pytest.mark.parametrize("example", sorted(EXAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_mangled_example_is_read_or_refused(example):
    def check(random):
        lines = example.read_text("utf-8").splitlines()
        at = random.randrange(len(lines))
        lines[at] = random.choice(["", lines[at] + random.choice(PIECES), lines[at].upper()])
        return readers.file("\n".join(lines).encode())

    holds_for_most(0.2, shuffles(), check, examples=30)
