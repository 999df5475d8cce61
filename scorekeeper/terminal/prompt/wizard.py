"""Setting up a game by answering two questions."""

from scorekeeper.game.refusals import Refusal
from scorekeeper.game.table.rules import Options, Setup, approved_players
from scorekeeper.keeper.play import draw_up
from scorekeeper.notation.cards import lone_card
from scorekeeper.notation.names import split_names
from scorekeeper.notation.options import read_changes
from scorekeeper.notation.text import tidy
from scorekeeper.report import position
from scorekeeper.report.lines import Line
from scorekeeper.report.preview import preview
from scorekeeper.terminal.console import complain, say
from scorekeeper.terminal.prompt.editor import Ask, Editor
from scorekeeper.terminal.session import QUESTIONS, Session

_NAMES_HINT = Line("Like: Ann Bob Cy. Use commas if a name has a space in it.")
_RULES_HINT = Line(
    "Enter to start, or change: 12 rounds, to 10, weighted, tiebreak leaders, 4 cards, dealer Ann"
)


def ask_for_setup(editor: Editor, session: Session) -> Setup:
    say("Who is playing? Give the names clockwise.")
    return _ask_for_rules(editor, session, _ask_for_players(editor, session))


def _ask_for_players(editor: Editor, session: Session) -> tuple[str, ...]:
    ask = Ask("Players", hint=lambda typed: preview(typed, None) or _NAMES_HINT)
    while True:
        try:
            # A pasted list has a name on each line.
            line = tidy(editor.read(ask).strip().replace("\n", ", "))
            editor.echo(line)
            if line and not _answered(line, session):
                return approved_players(split_names(line))
        except Refusal as refusal:
            editor.drop_typeahead()
            complain(refusal)


def _ask_for_rules(editor: Editor, session: Session, players: tuple[str, ...]) -> Setup:
    options = Options()
    while True:
        setup = draw_up(players, options)
        dealer = f"{setup.dealer} deals first" if options.dealer else "random dealer"
        ask = Ask("Rules", f"{position.terms(setup)} · {dealer}", lambda _: _RULES_HINT, players)
        try:
            line = tidy(editor.read(ask))
            editor.echo(line)
            if line.lower() in ("", "y", "yes", "ok"):
                return setup
            if not _answered(line, session):
                changed = read_changes(line).over(options)
                draw_up(players, changed)
                options = changed
        except Refusal as refusal:
            editor.drop_typeahead()
            complain(refusal)


def _answered(line: str, session: Session) -> bool:
    """Questions work here too, but "Help Ann" is two players."""
    word, _, rest = line.lower().partition(" ")
    asks = word in QUESTIONS and (not rest or QUESTIONS[word].takes_cards)
    return bool(asks or lone_card(line)) and session.answer(line)
