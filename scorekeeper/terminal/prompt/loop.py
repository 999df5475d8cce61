"""An evening at the prompt."""

from contextlib import suppress

from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.table.replay import Game
from scorekeeper.keeper import play as table
from scorekeeper.keeper.play import Seen, Stale
from scorekeeper.report import position
from scorekeeper.report.lines import Line, Tone
from scorekeeper.report.preview import preview
from scorekeeper.storage.folder import NoGame
from scorekeeper.terminal.console import complain, say
from scorekeeper.terminal.prompt.editor import Ask, Editor
from scorekeeper.terminal.prompt.wizard import ask_for_setup
from scorekeeper.terminal.scoreboard import show_where_we_were
from scorekeeper.terminal.session import NewGame, Quit, Session

_PLAYING_HINT = Line(
    'A turn: "8h 10h" or "miss". A round: "+" and who scored. Also "undo", "help".'
)
_OVER_HINT = Line(
    '"rematch" plays again, "new" changes the table, "undo" goes back, "quit" leaves.'
)


def run_prompt(session: Session) -> None:
    editor = Editor()
    with editor.open(), suppress(Quit, EOFError):
        try:
            _catch_up(session)
        except NoGame as no_game:
            if session.history.listings():
                say(str(no_game))
            _set_up(editor, session)
        while session.stored:
            typed = editor.read(_ask(session.stored.game))
            _run_lines([line for line in typed.split("\n") if line.strip()], editor, session)


def _label(game: Game) -> str:
    return game.next_player or "Game over"


def _ask(game: Game) -> Ask:
    idle = _OVER_HINT if game.over else _PLAYING_HINT
    heading = position.who_wins(game) if game.over else position.heading(game)
    return Ask(
        label=_label(game),
        status=f"{heading}\n{position.totals(game)}",
        hint=lambda typed: (preview(typed, game) or Line("")) if typed else idle,
        names=tuple(game.names),
    )


def _run_lines(lines: list[str], editor: Editor, session: Session) -> None:
    """Stops at the first refusal, so that later turns never slide onto the wrong players."""
    try:
        if not lines and Seen.of(session.history.load(session.game_id)) != session.seen:
            _catch_up(session)
        while lines and session.stored:
            line = lines.pop(0)
            say(f"{_label(session.stored.game)}> {line}")
            try:
                session.run(line)
            except NewGame:
                _set_up(editor, session)
    except Refusal as refusal:
        dropped = len(lines) + editor.drop_typeahead()
        complain(refusal)
        if dropped:
            complain(f"Stopped there: {counted(dropped, 'later line')} not entered.")
        if isinstance(refusal, Stale):
            with suppress(Refusal):  # The next entry will meet it, and report it.
                _catch_up(session)


def _catch_up(session: Session) -> None:
    stored = session.refresh()
    say(Line(f"Game {stored.id}, {stored.day}", Tone.HEADING))
    show_where_we_were(stored.game)


def _set_up(editor: Editor, session: Session) -> None:
    session.begin(table.start(session.history, ask_for_setup(editor, session)))
