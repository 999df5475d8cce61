"""The small language of entries, which is the same at the prompt, in a file and on a phone."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from scorekeeper.game.phrases import quoted
from scorekeeper.game.reddog.claims import what_it_takes
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.table import referee
from scorekeeper.game.table.log import (
    Dealt,
    Entry,
    Fixed,
    Joined,
    Left,
    Misdealt,
    Played,
    Restated,
    Scored,
    Signal,
    TiebreakSet,
    Turn,
)
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rules import Tiebreak
from scorekeeper.notation.cards import NotACard, plain, read_cards
from scorekeeper.notation.names import candidates, read_name, read_scorers, read_worth
from scorekeeper.notation.options import read_choice
from scorekeeper.notation.text import without_comment

EXAMPLES = {
    "scored": "scored Ann Bob",
    "fix": 'fix 2 Bob: miss" or "fix 2 +Ann Cy',
    "undo": "undo",
    "redo": "redo",
    "join": "join Hal after Dee",
    "leave": "leave Gus",
    "dealer": "dealer Ann",
    "misdeal": "misdeal",
    "tiebreak": "tiebreak leaders",
    "end": "end",
}
FIRST_WORDS = (*EXAMPLES, "hit", "miss")

_FIX = re.compile(r"fix (?:round )?(\d{1,6})(?!\d):? ?(.*)", re.IGNORECASE)
_JOIN = re.compile(r"(.+?)(?: after (.+))?", re.IGNORECASE)
_OUTCOME = re.compile(r"(?:^|(?<=[ ,]))(miss|missed|no ?match|[-–—−]|hit|match)$")


class UnknownWord(NotUnderstood):
    """A line that starts with neither a card nor a command."""

    def __init__(self, word: str, known: Iterable[str] = FIRST_WORDS) -> None:
        self.word = word
        near = get_close_matches(word.lower(), list(known), n=1)
        hint = f'Did you mean "{near[0]}"?' if near else 'Try "8h 10h", "miss" or "+ann bob".'
        super().__init__(f"{quoted(word)} is not a card or a command. {hint}")


def read_entry(line: str, game: Game) -> Entry:
    """What the line means in this game, checked by the referee."""
    line = without_comment(line)
    if fix := _FIX.fullmatch(line):
        return _read_fix(int(fix[1]), fix[2], game)
    if ":" in line:
        player, turn = _read_named_turn(line, game)
        return referee.play(game, turn, player)

    verb, _, rest = spelled_out(line).partition(" ")
    match verb.lower(), rest:
        case "scored", _:
            return referee.score(game, read_scorers(rest, game.names))
        case "join", _ if seat := _JOIN.fullmatch(rest):
            return referee.join(game, seat[1], seat[2] and read_name(seat[2], game.names))
        case "leave", _ if rest:
            return referee.leave(game, read_name(rest, game.names))
        case "dealer", _ if rest:
            return referee.name_dealer(game, read_name(rest, game.names))
        case "misdeal", "":
            return referee.misdeal(game)
        case "tiebreak", _:
            return referee.set_tiebreak(game, read_choice(rest, Tiebreak))
        case ("undo" | "redo" | "end") as word, "":
            return referee.signal(game, Signal(word))
        case word, _ if word in EXAMPLES:
            raise _misused(word)
    return referee.play(game, _read_unnamed_turn(line, game))


def read_turn(text: str) -> Turn:
    said, marked, mark = plain(text).partition("=")
    said, worth = said.strip(), read_worth(mark) if marked else None
    outcome = _OUTCOME.search(said)
    cards = read_cards(said[: outcome.start()] if outcome else said)
    match cards, outcome and outcome[1]:
        case [target, card], None:
            return Turn(True, target, card, worth)
        case ([] | [_], "hit" | "match"):
            return Turn(True, cards[0] if cards else None, None, worth)
        case ([] | [_], str()) if not marked:
            return Turn(False, cards[0] if cards else None)
        case [target], None:
            raise NotUnderstood(
                f'Add the card shown against {target}, or "miss". {what_it_takes(target)}'
            )
    raise NotUnderstood('A turn is the target and then one card, "hit" or "miss": like "8H 10H".')


def spelled_out(line: str) -> str:
    return f"scored {line[1:].strip()}" if line.startswith("+") else line


def _misused(verb: str) -> NotUnderstood:
    return NotUnderstood(f'Type it like "{EXAMPLES[verb]}".')


def _read_fix(number: int, rest: str, game: Game) -> Entry:
    if ":" in rest:
        return referee.fix(game, number, *_read_named_turn(rest, game))
    verb, _, scorers = spelled_out(rest).partition(" ")
    if verb.lower() != "scored":
        raise _misused("fix")
    return referee.restate(game, number, read_scorers(scorers, game.names))


def _read_named_turn(text: str, game: Game) -> tuple[str, Turn]:
    name, _, turn = text.partition(":")
    verb = name.strip().partition(" ")[0].lower()
    if verb in EXAMPLES and not candidates(name, game.names):
        raise _misused(verb)
    return read_name(name.strip(), game.names), read_turn(turn)


def _read_unnamed_turn(line: str, game: Game) -> Turn:
    try:
        return read_turn(line)
    except NotACard:
        first = line.split()[0]
        if players := candidates(first, game.names):
            raise NotUnderstood(
                f'For a turn, type "{players[0]}: hit"; for the round, "+{players[0]}".'
            ) from None
        if first.isalpha() and not _is_like_a_card(first):
            raise UnknownWord(first) from None
        raise


def _is_like_a_card(word: str) -> bool:
    try:
        read_cards(word)
    except NotUnderstood as refusal:
        return not isinstance(refusal, NotACard)
    return True


def write_entry(entry: Entry) -> str:
    """The line that reads back as this entry."""
    match entry:
        case Played(_, player, turn):
            return f"{player}: {write_turn(turn)}"
        case Scored(_, points):
            return _write_scorers(points)
        case Fixed(number, player, turn):
            return f"fix {number} {player}: {write_turn(turn)}"
        case Restated(number, points):
            return f"fix {number} {_write_scorers(points)}"
        case Joined(_, player, after):
            return f"join {player} after {after}" if after else f"join {player}"
        case Left(_, player):
            return f"leave {player}"
        case Dealt(_, player):
            return f"dealer {player}"
        case Misdealt():
            return "misdeal"
        case TiebreakSet(setting):
            return f"tiebreak {setting}"
        case Signal():
            return entry.value


def write_turn(turn: Turn) -> str:
    if turn.target and turn.card:
        return f"{turn.target.code} vs {turn.card.code}"
    outcome = "miss" if not turn.hit else f"hit={turn.worth}" if turn.worth else "hit"
    return f"{turn.target.code} {outcome}" if turn.target else outcome


def _write_scorers(points: Mapping[str, int]) -> str:
    scorers = [name if won == 1 else f"{name}={won}" for name, won in points.items() if won]
    line = f"+{', '.join(scorers)}" if scorers else "+0"
    # Without a comma, a lone "Mary Ann" could be Mary and Ann.
    return f"{line}," if len(scorers) == 1 and " " in line else line
