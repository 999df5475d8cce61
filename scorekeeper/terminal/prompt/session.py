"""A run of lines, typed or piped. Entries change the game, and the other words do not."""

import re
import shlex
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import NamedTuple

from scorekeeper.game.refusals import NotUnderstood, Offer, Refusal
from scorekeeper.game.rules.declared import Rules
from scorekeeper.game.variants.red_dog.variant import hand_size
from scorekeeper.game.variants.variant import Variant
from scorekeeper.keeper import play, starting
from scorekeeper.keeper.play import Change
from scorekeeper.keeper.repeats import COMMANDS as PIPED
from scorekeeper.keeper.seen import Seen
from scorekeeper.keeper.starting import Started
from scorekeeper.notation.card_words import lone_card, read_card, read_claim
from scorekeeper.notation.lines import Question
from scorekeeper.notation.players import leading_name, players_matching
from scorekeeper.notation.text import tidy, without_comment
from scorekeeper.notation.words import read_round
from scorekeeper.report import lookups, new_game, position
from scorekeeper.report.sentences import Line, Tone, offers_among
from scorekeeper.storage.folder import Folder, NoGame
from scorekeeper.storage.gamefile import Stored
from scorekeeper.terminal.command_list import COMMANDS
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.views import reference, scoreboard
from scorekeeper.terminal.views.reply import show_reply, without_status_lines

_FIRST_WORD = re.compile(r"^([^ #]*)")

# What may follow a word that is not an entry, with the part that it is given.
_NOTHING = r"()(?:#.*)?"
_WORDS = r"([^#]*?)[.?]*(?: ?#.*)?"
_A_ROUND = r"((?:round )?\w*)[.?]*(?: ?#.*)?"
_A_FILE = r"(.*?)[.?]*(?:(?:^| )#.*)?"
_NAMES = r"([^#]*?)(?:(?<=\w{3})\.)?(?: ?#.*)?"  # "Jr." keeps its stop; a sentence does not.
_A_TABLE = r"(?!(?:hand|round|deal)\W*$)" + _WORDS


class Quit(Exception):
    """The user has had enough."""


class NewGame(NotUnderstood):
    """A wish to set up another game, which only the prompt can grant."""

    def __init__(self, names: str) -> None:
        super().__init__('Name the players, as in "scorekeeper new Ann Bob".')
        self.names = names


class Session:
    """The state of a run of lines: which game it is on, and what was last shown of it."""

    def __init__(
        self,
        folder: Folder,
        game_id: str | None,
        invoke: Callable[[list[str]], int],
        *,
        at_prompt: bool,
    ) -> None:
        """Begin a run of lines on a game. `invoke` runs one of the program's commands."""
        self._invoke = invoke
        self.folder = folder
        self.game_id = game_id  # None follows whichever game is current
        self.at_prompt = at_prompt
        self.stored: Stored | None = None  # the game as last shown
        self.offers: list[Offer] = []  # from the last line
        self.place = f"prompt {starting.new_identity()[:8]}" if at_prompt else PIPED
        self.lend_keyboard: Callable[[], AbstractContextManager[object]] = nullcontext

    @property
    def seen(self) -> Seen | None:
        """The game as the prompt last showed it. Piped lines have no such view, so it is None."""
        return Seen.of(self.stored) if self.at_prompt and self.stored else None

    @property
    def rules(self) -> Rules | None:
        return self.stored.game.rules if self.stored else None

    @property
    def cards(self) -> int | None:
        return self.rules.cards if self.rules else None

    @property
    def variant(self) -> Variant:
        return (self.rules or Rules()).variant

    @property
    def commands(self) -> dict[str, "Command"]:
        """The prompt's own commands, such as "sheet" and "quit", that are of use in
        this game, by name.
        """
        has_cards = self.variant.has_claims
        return {
            word: each for word, each in AT_THE_PROMPT.items() if has_cards or not each.of_cards
        }

    @property
    def command_help(self) -> dict[str, str]:
        """A line of help for each of the prompt's own commands that may be offered, by name."""
        command_help = {
            word: each.help
            for word, each in self.commands.items()
            if self.at_prompt or word != "new"
        }
        return command_help | {"score": "The places and totals."}

    def refresh(self) -> Stored:
        self.stored = self.folder.load(self.game_id)
        return self.stored

    def run(self, line: str) -> None:
        match self.take(line):
            case Change() as change:
                self.offers = show_reply(self.folder, change, at_prompt=self.at_prompt)

    def take(self, line: str) -> Change | None:
        """Carry out a typed line, whether it is a command, a question or an entry.

        For an entry, return the game before and after, for the caller to show. Anything else prints
        its own output and returns None.
        """
        self.offers = []
        try:
            with play.adding_offers(self.folder, line, self.game_id, self.command_help):
                if not without_comment(line) or self.answer(line):
                    return None
                done = play.submit(self.folder, line, self.game_id, self.seen, place=self.place)
        except Question as question:
            self._answer_question(question)
            return None
        except Refusal as refusal:
            if refusal.answer and self.at_prompt and self.answer(refusal.answer):
                return None
            word = line.strip().removeprefix("scorekeeper ").lower().partition(" ")[0]
            if isinstance(refusal, NotUnderstood) and word in _NOT_AT_THE_PROMPT:
                refusal.remedy = f"Run it in another window: scorekeeper {word} --help"
            raise
        if isinstance(done, Started):
            self.begin(done)
            return None
        self.stored = done.stored
        return done

    def command_in(self, line: str) -> tuple["Command", str] | None:
        """Return the prompt's command that the line calls and its argument, or None if it calls
        none.

        A line that could be a player's turn is never a command.
        """
        word, rest = _FIRST_WORD.split(tidy(line).removeprefix("scorekeeper "), maxsplit=1)[1:]
        command = AT_THE_PROMPT.get(_command_word(word))
        taken = command and command.act and re.fullmatch(command.takes, rest.strip(), re.IGNORECASE)
        names = self.stored.game.names if self.stored else []
        if not (command and taken) or (
            ":" in line and players_matching(line.partition(":")[0], names)
        ):
            return None
        is_a_turn = taken[1] and leading_name(line, names) and not command.of_cards
        return None if is_a_turn else (command, taken[1].strip())

    def answer(self, line: str) -> bool:
        """Carry out the line if it is one of the prompt's commands, and return whether it was."""
        match self.command_in(line):
            case Command(act=act), rest if act:
                act(self, rest)
            case _ if self.stored is None and (card := lone_card(without_comment(line))):
                reference.show_odds(hand_size(None), card)
            case _:
                return False
        return True

    def _answer_question(self, question: Question) -> None:
        """Answer a question with a verdict on its cards, the command that it asks for,
        or the position.
        """
        if question.cards:
            say(*lookups.answer_about_cards(question.cards, self.cards))
            if not self.variant.has_claims:
                say("Nothing was recorded: this game is scored in numbers.")
        elif question.answer in (None, "score") or not self.answer(str(question.answer)):
            game = self.refresh().game
            say(position.totals(game), Line(position.describe_outcome(game), Tone.HEADING))

    def begin(self, started: Started, *more: Line) -> None:
        """Switch to a game that has just been started, and announce it with any `more` lines."""
        self.game_id, self.stored = None, started.stored
        lines = [*new_game.announce_new_game(*started), *more]
        self.offers = offers_among(lines)
        say(*without_status_lines(lines) if self.at_prompt else lines)

    def command(self, *args: str, typed: str = "") -> None:
        """Run one of the program's commands, such as "export", from the prompt, and then reload the
        game in case it changed.

        `typed` is the rest of the user's line, which is split into more arguments.
        """
        try:  # A backslash is part of a path, and an apostrophe is part of a name.
            lexer = shlex.shlex(typed, posix=True)
            lexer.whitespace_split, lexer.escape, lexer.quotes = True, "", '"'
            lexer.commenters = ""
            more = list(lexer)
        except ValueError:
            raise NotUnderstood("A quotation mark is never closed. Close it.") from None
        with self.lend_keyboard():
            self._invoke([*args, *more])
        with suppress(NoGame):
            self.refresh()


class Command(NamedTuple):
    """Something that can be typed at the prompt besides an entry."""

    help: str
    act: Callable[[Session, str], object] | None
    takes: str = _NOTHING
    of_cards: bool = False


def _odds(session: Session, card: str) -> None:
    reference.show_odds(hand_size(session.cards), read_card(card) if card else None)


def _sheet(session: Session, typed: str) -> None:
    """Show the whole sheet, or the round that was typed."""
    game = session.refresh().game
    if not typed:
        scoreboard.show_sheet(game)
    else:
        scoreboard.show_round(game, read_round(typed))


def _round(session: Session, typed: str) -> None:
    _sheet(session, typed or str(session.refresh().game.last_round))


def _new(_: Session, names: str) -> None:
    raise NewGame("" if names.lower() == "game" else names)


def _resume(session: Session, game_id: str) -> None:
    """Make the game with this id the current one, and say so."""
    if not game_id:
        raise NotUnderstood('Say which game, by its number. Type "games" to list them.')
    session.game_id, session.stored = None, starting.resume(session.folder, game_id)
    say(f"Game {session.stored.id}, from {session.stored.day}, is now the current game.")
    if session.stored.game.over or not session.at_prompt:
        scoreboard.show_where_we_were(session.stored.game)


def _export(session: Session, typed: str) -> None:
    this_game = ["--game", session.game_id] if session.game_id and "--all" not in typed else []
    session.command("export", *this_game, typed=typed if typed[:1] in "-" else f"-o {typed}")


def _rename(session: Session, typed: str) -> None:
    """Run the rename command on "OLD NEW" or "OLD to NEW"."""
    old, to, new = typed.partition(" to ")
    if to and '"' not in typed:
        session.command("rename", old, new)
    else:
        session.command("rename", typed=typed)


def _serve(session: Session, typed: str) -> None:
    if not session.at_prompt:
        raise NotUnderstood('Run it by itself, as "scorekeeper serve".')
    session.command("serve", "--alongside", typed="--lan" if typed.lower() == "lan" else typed)


def _help(session: Session, topic: str) -> None:
    command_help = {word: each.help for word, each in session.commands.items()}
    topic = topic and _command_word(topic)
    reference.show_help(topic, command_help, session.rules or Rules())


def _quit(*_: object) -> None:
    raise Quit


def _running(*args: str) -> Callable[[Session, str], None]:
    return lambda session, typed: session.command(*args, typed=typed)


def _command_word(typed: str) -> str:
    word = typed.lower().rstrip(".?")
    return {"score": "standings", "scores": "standings", "exit": "quit", "": "help"}.get(word, word)


# This table drives dispatch, help and completion.
AT_THE_PROMPT = {
    "standings": Command(
        'The places and totals. "score" does the same.',
        lambda session, _: scoreboard.show_standings(session.refresh().game),
    ),
    "sheet": Command("The points, round by round.", _sheet, _A_ROUND),
    "round": Command('"round 2" shows each turn of that round.', _round, _A_ROUND),
    "check": Command(
        '"check 8h 10c 6h" judges a claim or a hand, and records nothing.',
        lambda _, cards: say(*lookups.judge_claim(*read_claim(cards))),
        _WORDS,
        of_cards=True,
    ),
    "odds": Command(
        'The chance of a match. A card alone, such as "qc", shows what beats it.',
        _odds,
        _WORDS,
        of_cards=True,
    ),
    "rules": Command("The rules in brief.", lambda session, _: reference.show_rules(session.rules)),
    "rematch": Command(
        'Another game, with the same seats. "rematch to 5" changes its rules.', None
    ),
    "new": Command("Start with other players or rules. This game is kept.", _new, _A_TABLE),
    "tonight": Command("Who has won what tonight.", _running("tonight")),
    "games": Command("List the games, newest first.", _running("games"), _WORDS),
    "stats": Command('Wins and points over all games, or "stats Ann".', _running("stats"), _WORDS),
    "resume": Command('"resume 3" goes back to game 3.', _resume, _WORDS),
    "rename": Command('"rename Ann Annie" changes a name in every game.', _rename, _NAMES),
    "export": Command('"export night.xlsx" writes this game to a file.', _export, _A_FILE),
    "serve": Command('Show the page while you play. For phones, "serve --lan".', _serve, _WORDS),
    "help": Command('"help fix" explains one word. Tab completes, and Up recalls.', _help, _WORDS),
    "quit": Command("Leave. Every entry is already saved.", _quit),
}


_NOT_AT_THE_PROMPT = COMMANDS.keys() - AT_THE_PROMPT.keys() - {"play"}
