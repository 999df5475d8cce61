"""An evening at the prompt."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.table.replay import Game
from scorekeeper.keeper import starting
from scorekeeper.keeper.play import Change
from scorekeeper.keeper.seen import Seen, Stale
from scorekeeper.offers.preview import Preview, preview
from scorekeeper.report import new_game, position, replies
from scorekeeper.report.examples import examples, in_a_sentence
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import NoGame
from scorekeeper.terminal.output.console import complain, say, screen
from scorekeeper.terminal.prompt.completion import completions
from scorekeeper.terminal.prompt.editor import Ask, Editor, Outdated
from scorekeeper.terminal.prompt.session import NewGame, Quit, Session
from scorekeeper.terminal.prompt.wizard import ask_for_setup
from scorekeeper.terminal.views.past_games import checked_folder
from scorekeeper.terminal.views.reply import show_reply
from scorekeeper.terminal.views.scoreboard import show_result

_ROOM_TO_TYPE = 24
_FOLLOWED = 5  # entries from elsewhere; after more than that, only the last is shown


def run_prompt(session: Session) -> None:
    """Run the prompt until the user leaves, first setting up a game if there is none."""
    editor = Editor()
    session.lend_keyboard = editor.lend_keyboard
    checked_folder()
    with editor.open(), suppress(Quit, EOFError):
        try:
            _catch_up(session)
        except NoGame as no_game:
            if session.folder.listings():
                say(str(no_game))
            _set_up(editor, session)
        while session.stored:
            try:
                typed = editor.read(_ask(session, session.stored.game))
            except Outdated:
                typed = ""
            _run_lines([line for line in typed.split("\n") if line.strip()], editor, session)


def _label(game: Game) -> str:
    """Return what the prompt says before its ">": who is due, or "Game over"."""
    due = game.asking.label
    first, *others = due.split(", ")
    longest = screen().width - _ROOM_TO_TYPE
    return f"{first} and {len(others)} more" if others and len(due) > longest else due


def _ask(session: Session, game: Game) -> Ask:
    """Return the label, status, hints and completions for the next line of this game."""
    known = cache(starting.known_games(session.folder))
    also = "new" if game.over else "undo"
    idle = Line(f'{in_a_sentence(examples(game))}. Also "{also}" and "help".')

    def hint(typed: str) -> Preview:
        """Return what to show below the line: examples or offers if it is empty, or
        else its preview.
        """
        if not typed:
            return Preview(None if session.offers else idle, session.offers)
        if session.command_in(typed):
            return preview(typed, None) if typed.lower().startswith("check") else Preview()
        return preview(typed, game, session.command_help, known)

    status = [position.heading(game), position.totals(game), *game.asking.notes]
    return Ask(
        label=_label(game),
        status="" if game.over else "\n".join(status),
        hint=hint,
        complete=lambda typed: completions(typed, game.names, session.commands, game.variant),
        is_outdated=_watcher(session),
    )


def _watcher(session: Session) -> Callable[[], bool]:
    """Return a function that says whether the game has changed since it was last shown.

    It reads the game only when the folder shows that something has changed.
    """
    stamp = None

    def is_outdated() -> bool:
        """Return whether the stored game differs from the one that was last shown."""
        nonlocal stamp
        with suppress(Refusal):  # The next entry will meet it, and report it.
            if stamp != (stamp := session.folder.stamp()):
                return Seen.of(session.folder.load(session.game_id)) != session.seen
        return False

    return is_outdated


def _run_lines(lines: list[str], editor: Editor, session: Session) -> None:
    """Carry out lines that were typed or pasted at the prompt. With no lines, show any changes made
    on other devices.

    It stops at the first refusal, so that later turns never slide onto the wrong players.
    """
    try:
        if not lines:
            _catch_up(session)
        while lines and session.stored:
            line = lines.pop(0)
            say(f"{_label(session.stored.game)}> {line}")
            try:
                session.run(line)
            except NewGame as wish:
                _set_up(editor, session, wish.names)
    except Refusal as refusal:
        dropped = len(lines) + editor.drop_typeahead()
        complain(refusal.lead)
        session.offers = refusal.offers
        if dropped:
            complain(f"Stopped there: {counted(dropped, 'later line')} not entered.")
        if isinstance(refusal, Stale):
            with suppress(Refusal):
                _catch_up(session)


def _catch_up(session: Session) -> None:
    """Show what has happened since the game was last shown."""
    shown, stored = session.stored, session.refresh()
    if shown and Seen.of(shown) == Seen.of(stored):
        return
    session.offers = []
    known = shown.game.revision if shown and shown.id == stored.id else None
    missed = stored.game.log[known:] if known is not None else ()
    if shown and 0 < len(missed) <= _FOLLOWED and shown.game.log == stored.game.log[:known]:
        game = shown.game
        for entry in missed:
            say(Line("From elsewhere:", Tone.NOTE))
            change = Change(game, stored._replace(game=(game := game.after(entry))))
            show_reply(session.folder, change, at_prompt=True)
        return
    say(Line(f"Game {stored.id}, {stored.day}", Tone.HEADING))
    if stored.game.over:
        show_result(session.folder, stored)
    say(*filter(None, [replies.last_entry(stored.game)]))


def _set_up(editor: Editor, session: Session, names: str = "") -> None:
    """Ask for the players and rules of a new game, and start it."""
    try:
        setup, options = ask_for_setup(editor, session, names, _watcher(session))
    except Outdated:  # A game was started on a phone, or resumed.
        _catch_up(session)
    else:
        session.begin(
            starting.start(session.folder, setup), *new_game.rule_hints(options.rules, setup.rules)
        )
