"""Setting up a game by answering two questions."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from scorekeeper.game.names import Person, check_names_differ
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Offer, Refusal
from scorekeeper.game.rules.choosing import Options, is_red_dog, most_players
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.table.replay import replay
from scorekeeper.keeper.starting import known_games, make_setup, new_game_options
from scorekeeper.notation.lines import read_entry
from scorekeeper.notation.new_players import read_players_and_rules
from scorekeeper.notation.rule_help import ways_to_change
from scorekeeper.notation.rule_words import UnknownRule, read_rules
from scorekeeper.notation.text import tidy
from scorekeeper.offers.game_names import game_meant
from scorekeeper.offers.preview import Preview, preview
from scorekeeper.report import position
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.output.console import complain, say
from scorekeeper.terminal.output.tables import show_terms
from scorekeeper.terminal.prompt.completion import rule_completions
from scorekeeper.terminal.prompt.editor import Ask, Editor, Outdated
from scorekeeper.terminal.prompt.session import NewGame, Session

_NAMES_HINT = Line('Like: Ann Bob Cy. Use commas if a name has a space in it, and "vs" for teams.')
_RULES_HINT = Line(
    "Enter starts the game. Or name a game such as Hearts, or type a rule as it is to be, or "
    '"dealer" or "players" and names. "rules" lists the rules.'
)
_AGREED = ("", "y", "yes", "ok", "okay", "start", "go")

Proposal = tuple[list[str], Options]


def ask_for_setup(
    editor: Editor, session: Session, names: str, is_outdated: Callable[[], bool]
) -> tuple[Setup, Options]:
    """Ask who is playing and under which rules, and return the setup and the options given.

    If `names` were typed already, the first question is skipped.
    """
    if not names:
        say("Who is playing? Give the names clockwise.")
    table: Proposal | None = None
    offers: list[Offer] = []  # for the last line, if it was refused
    was_refused = False  # If so, Enter may come from somebody who has not looked.
    was_current = session.stored and session.stored.id
    while True:
        try:
            if names:
                line, names = names, ""
            else:
                ask = (
                    _ask_for_rules(session, table, offers)
                    if table
                    else _ask_for_players(is_outdated, session)
                )
                # A pasted list has a name on each line.
                line = tidy(editor.read(ask).strip().replace("\n", ", "))
                editor.echo(line)
                offers = []
            if table and was_refused and not line:
                was_refused = False
                complain(
                    "Not started, since the last line changed nothing. "
                    f"For {_describe_answers(session, table)}, press Enter again."
                )
                continue
            was_refused = False
            if table and line.lower().removesuffix(".") in _AGREED:
                return make_setup(session.folder, *table), table[1]
            if table and line.lower() == "rules":
                show_terms(ways_to_change(make_setup(session.folder, *table).rules.values))
            elif line and not _run_if_command(line, session):
                changed = _apply_answer(table, line, session.folder)
                _describe_answers(session, changed)
                if table:
                    say(
                        Line(
                            "Press Enter to start the game, or change something else.", Tone.HEADING
                        )
                    )
                table = changed
            elif was_current != (session.stored and session.stored.id):
                raise Outdated
        except NewGame:
            table = None
        except Refusal as refusal:
            editor.drop_typeahead()
            offers, was_refused = refusal.offers, True
            complain(refusal.lead)


def _ask_for_players(is_outdated: Callable[[], bool], session: Session) -> Ask:
    """Return the prompt that asks for the players' names."""
    return Ask(
        "Players",
        hint=lambda typed: Preview(preview(typed, None).line or _NAMES_HINT),
        is_outdated=lambda: session.stored is None and is_outdated(),
    )


def _describe_answers(session: Session, table: Proposal) -> str:
    """Return the rules and the dealer that these answers give, or refuse answers that can't be."""
    names, options = table
    if not options.playing and most_players(None) < len(check_names_differ(names)) <= most_players(
        "other"
    ):
        return f"Red Dog takes {most_players(None)} at most. Name the game that you are playing."
    _, dealer, rules, member = make_setup(session.folder, *table)
    deal = f"{Person(dealer, member).name} deals first" if options.dealer else "random dealer"
    return f"{position.describe_rules(rules)} · {deal}"


def _ask_for_rules(session: Session, table: Proposal, offers: list[Offer]) -> Ask:
    """Return the prompt that reads the names and rules back, and asks for any changes.

    The `offers` are shown until something is typed.
    """

    def hint(typed: str) -> Preview:
        """Return what to show under the half-typed line: the usual hint, with an offer
        such as "playing Whist" if it may be a card game that we don't know.
        """
        try:
            if typed.strip():
                _apply_answer(table, tidy(typed), session.folder)
                return Preview(_RULES_HINT)
        except Refusal as refusal:
            return Preview(_RULES_HINT, refusal.offers)
        return Preview(_RULES_HINT, offers)

    status = (
        f"{position.roll_call(check_names_differ(table[0]))}\n{_describe_answers(session, table)}"
    )
    return Ask("Rules", status, hint, rule_completions)


def _offer_as_a_game(line: str, table: Proposal, folder: Folder) -> list[Offer]:
    """Return an offer of the card game that a line may name, such as "playing Whist" for "Whist".

    `table` has the names and rules given so far. Once they name a game, no new one is offered.
    """
    names, options = table
    with suppress(Refusal):
        if words := game_meant(line, names, may_be_new=is_red_dog(options.playing)):
            rules = make_setup(folder, *_apply_answer(table, words, folder)).rules
            return [Offer(words, f"{position.describe_rules(rules)}.")]
    return []


def _apply_answer(table: Proposal | None, line: str, folder: Folder) -> Proposal:
    """Return the names and options so far, changed by one more line of names or rules."""
    if table is None:
        return read_players_and_rules(line)
    names, options = table
    if again := re.fullmatch(r"(?i)(?:players|names):? (.+)", line):
        names, asked = read_players_and_rules(again[1])
        return names, replace(options, dealer=None) | asked
    try:
        return names, options | read_rules(
            line.removesuffix(".").removeprefix("rules "), names, known_games(folder)
        )
    except UnknownRule as unknown:
        if _is_an_entry(line, table, folder):
            raise NotUnderstood(
                'The game has not begun. Type "start", and then that again.'
            ) from None
        unknown.list_the_rules(new_game_options(folder, options).rules)
        unknown.reason += ' For a card game of your own, put "playing" in front.'
        unknown.offers = _offer_as_a_game(line.removesuffix("."), table, folder)
        raise


def _is_an_entry(line: str, table: Proposal, folder: Folder) -> bool:
    """Return whether the line would be an entry, once the game had begun."""
    with suppress(NotUnderstood):
        game = replay(make_setup(folder, *table))
        with suppress(NotAllowed):  # It may be out of turn, since the dealer is not yet drawn.
            read_entry(line, game)
        return True
    return False


def _run_if_command(line: str, session: Session) -> bool:
    """Carry out the line if it is one of the prompt's commands, and return whether it was.

    A capitalised word with more after it, as in "Help Ann", is taken for players' names.
    """
    word, _, rest = line.partition(" ")
    could_be_names = (
        rest and (not word.islower() or word == "rules") and word.lower() not in ("check", "odds")
    )
    return not could_be_names and session.answer(line)
