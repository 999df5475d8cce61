import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.any_input import readers
from tests.playing import EXAMPLES

PIECES = [
    *["8h", "10♥", "ace", " of ", "spades", " vs ", "hit", "miss", "=2", "+", "0", "1", "2", "²"],
    *["ann", "mary", "jd", "fix ", "join ", " after ", "leave ", "dealer", "undo", "round ", "end"],
    *["players: ", "date: ", "Total", "Game", "Player", "19/10/2026", *":,;|\t\"'#-  \n\n"],
    *["no ", " and ", "all but ", " beats ", " anyway", "rules ", " more rounds", "note ", "?"],
]
scraps = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12).map("".join)
many = settings(max_examples=max(settings().max_examples, 400))


@pytest.mark.parametrize("reader", [readers.cards, readers.entry, readers.file])
@many
@given(data=scraps.map(str.encode) | st.binary(max_size=20))
def test_anything_is_read_or_refused(reader, data):
    reader(data)


@pytest.mark.parametrize("example", sorted(EXAMPLES.iterdir()), ids=lambda path: path.name)
@given(scrap=scraps, start=st.integers(0, 600), length=st.integers(0, 12))
def test_a_mangled_file_is_read_or_refused(example, scrap, start, length):
    data = example.read_bytes()
    start %= len(data)
    readers.file(data[:start] + scrap.encode() + data[start + length :])
