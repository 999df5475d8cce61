"""Fuzz one reader: python -m tests.any_input.fuzz cards|entry|record|sheet SECONDS"""

import sys
from pathlib import Path
from tempfile import mkdtemp

import atheris

with atheris.instrument_imports(include=["scorekeeper"]):
    from scorekeeper.notation.forms import FORMS
    from tests.any_input import readers
    from tests.playing import EXAMPLES


def main(name, seconds):
    records = [path.read_bytes() for path in EXAMPLES.glob("*.txt")]
    lines = b"\n".join(records).splitlines()
    examples = [each.encode() for form in FORMS for each in form.examples]
    reader, seeds = {
        "cards": (readers.cards, ["8H vs 10♥".encode(), b"the queen of clubs, td"]),
        "entry": (readers.entry, [*lines, b"+mary ann=2, jd", b"fix 1 miss: 2h 3h", *examples]),
        "record": (readers.file, records),
        "sheet": (readers.file, [path.read_bytes() for path in EXAMPLES.glob("*.csv")]),
    }[name]
    corpus = Path(mkdtemp(prefix=f"fuzz-{name}-"))
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    limits = [f"-max_total_time={seconds}", "-max_len=1200", "-timeout=5"]

    def try_one(data):
        reader(data)

    atheris.Setup(["fuzz", str(corpus), f"-artifact_prefix={corpus}/", *limits], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
