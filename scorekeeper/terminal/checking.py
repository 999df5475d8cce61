"""Judging a claim. It needs no game, so it loads nothing that stores one."""

from scorekeeper.notation.card_words import read_claim
from scorekeeper.notation.text import tidy
from scorekeeper.report import answers
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.output.streams import line_of, write_json


def check(words: list[str], *, as_json: bool = False) -> int:
    target, hand = read_claim(tidy(line_of(words)))
    claim = answers.claim(target, hand)
    if as_json:
        write_json(claim)
    else:
        say(*answers.check(target, hand))
    return 0 if claim["match"] else 1
