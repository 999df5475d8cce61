"""A run of lines, typed or piped: entries change the game, and questions only ask about it."""

from collections.abc import Callable
from typing import NamedTuple

from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.table.rules import FEWEST_PLAYERS, usual_hand
from scorekeeper.keeper import play as table
from scorekeeper.keeper.play import Seen, Started
from scorekeeper.notation.cards import lone_card, read_card, read_claim
from scorekeeper.notation.entries import FIRST_WORDS, UnknownWord
from scorekeeper.notation.text import without_comment
from scorekeeper.report import answers, position
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored
from scorekeeper.terminal.console import say
from scorekeeper.terminal.reference import show_odds, show_terms
from scorekeeper.terminal.scoreboard import show_reply, show_sheet, show_standings

ENTRY_HELP = {
    "8h 10h": "a turn: the target, then the card shown",
    "8h miss, 8h hit": 'or just "miss", "hit", "hit=2"',
    "+a d g, +0": "the rest of the round: who scored, or nobody",
    "undo, redo": "as far back as you like",
    "fix 2 bob: miss": 'mend a turn; "fix 2 +a c" mends a round',
    "join Hal": 'or "join Hal after Dee"; also "leave Gus"',
    "dealer Ann": 'the wrong person dealt; also "misdeal"',
    "tiebreak leaders": 'or "everyone", or "none"',
    "end": "stop here and give the result",
    "qc": "what would beat this card, and the chance",
}


class Quit(Exception):
    """The user has had enough."""


class NewGame(NotUnderstood):
    """A wish to set up another game, which only the prompt can grant."""


class Session:
    def __init__(self, history: Folder, game_id: str | None, *, at_prompt: bool) -> None:
        self.history = history
        self.game_id = game_id  # None follows whichever game is current
        self.at_prompt = at_prompt
        self.stored: Stored | None = None  # the game as last shown

    @property
    def seen(self) -> Seen | None:
        """Piped lines were written without a view of the game, so none can be out of date."""
        return Seen.of(self.stored) if self.at_prompt and self.stored else None

    @property
    def hand_size(self) -> int:
        return self.stored.game.setup.cards if self.stored else usual_hand(FEWEST_PLAYERS)

    def refresh(self) -> Stored:
        self.stored = self.history.load(self.game_id)
        return self.stored

    def run(self, line: str) -> None:
        line = without_comment(line)
        if line and not self.answer(line):
            self.enter(line)

    def answer(self, line: str) -> bool:
        """Answer the line if it is a question, and say whether it was."""
        word, _, rest = line.partition(" ")
        question = QUESTIONS.get(word.lower())
        if question and ":" not in line:
            if rest and not question.takes_cards:
                raise NotUnderstood(f'Type "{word.lower()}" by itself.')
            question.answer(self, rest)
        elif card := lone_card(line):
            show_odds(self.hand_size, card)
        else:
            return False
        return True

    def enter(self, line: str) -> None:
        try:
            before, self.stored = table.enter(self.history, line, self.game_id, self.seen)
        except UnknownWord as unknown:
            raise UnknownWord(unknown.word, [*FIRST_WORDS, *QUESTIONS]) from None
        show_reply(before, self.stored.game, name_next=not self.at_prompt)

    def begin(self, started: Started) -> None:
        self.game_id, self.stored = None, started.stored
        say(*position.opening(started))


class Question(NamedTuple):
    help: str
    answer: Callable[[Session, str], object]
    takes_cards: bool = False


def _check(_: Session, cards: str) -> None:
    say(*answers.check(*read_claim(cards)))


def _odds(session: Session, card: str) -> None:
    show_odds(session.hand_size, read_card(card) if card else None)


def _rematch(session: Session, _: str) -> None:
    session.begin(table.rematch(session.history, session.game_id, session.seen))


def _new(*_: object) -> None:
    raise NewGame('Name the players, as in "scorekeeper new Ann Bob".')


def _help(*_: object) -> None:
    show_terms(ENTRY_HELP | {word: question.help for word, question in QUESTIONS.items()})


def _quit(*_: object) -> None:
    raise Quit


# This table drives dispatch, help and completion.
QUESTIONS = {
    "check": Question('"check 8h 10c 6h": judge a claim or a hand', _check, takes_cards=True),
    "standings": Question("places and totals", lambda s, _: show_standings(s.refresh().game)),
    "sheet": Question("round by round", lambda s, _: show_sheet(s.refresh().game)),
    "odds": Question("the chance against each target", _odds, takes_cards=True),
    "rules": Question("the rules in brief", lambda *_: show_terms(answers.RULES)),
    "rematch": Question("the same seats and rules again", _rematch),
    "new": Question("other players or rules; this game is kept", _new),
    "help": Question("this list; Tab completes, Up recalls", _help),
    "quit": Question("or Ctrl-D; every entry is already saved", _quit),
}
