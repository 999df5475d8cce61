"""The odds, the rules and the prompt's help on the screen."""

from collections.abc import Mapping

from scorekeeper.game.phrases import counted, quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.declared import Rules
from scorekeeper.game.variants.red_dog.cards import Card, Rank
from scorekeeper.game.variants.red_dog.odds import chance
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.notation.rule_help import ways_to_change
from scorekeeper.report import lookups
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.output.tables import Column, show_table, show_terms

_SHARED_HELP = {
    "undo, redo": "as far back as you like",
    "score, sheet": 'the standings; every round; "round 2" for one of them',
    "Bob sits out": 'also "Bob is back", "Hal joins", "Gus leaves"',
}
_LEAVING_HELP = {
    "end, rematch, new": "stop here; play again; start with other players or rules",
    "quit": "or Ctrl-D; every entry is already saved",
}
# Entries that the list of further words leaves to the lines above it, in the games that have them.
_SHOWN_IF_OF_USE = (
    *("turn", "scored", "totals", "bids", "tricks", "next", "add", "winner"),
    *("sitout", "back", "join", "leave"),
)
_ABOUT_POINTS = ("turn", "scored", "fix")


def show_odds(hand_size: int, target: Card | None = None) -> None:
    """Print the chance of a match against this target or, with none, against every rank."""
    if target:
        say(lookups.describe_chances(target, hand_size))
        return
    say(Line(f"The chance of a match with {counted(hand_size, 'card')}", Tone.HEADING))
    targets = [*Rank, None]
    show_table(
        Column("Target", [rank.symbol if rank else "Any" for rank in targets]),
        Column("Chance", [lookups.percent(chance(hand_size, rank), 2) for rank in targets]),
    )


def show_rules(rules: Rules | None) -> None:
    """Print how a game is scored and, if it is a game in play, how to change each of its rules."""
    show_terms(lookups.rules_in_brief((rules or Rules()).variant))
    if rules:
        heading = f'This game of {rules.playing}. To change it, type "rules" and the words beside.'
        say("", Line(heading, Tone.HEADING))
        show_terms(ways_to_change(rules.values))


def show_help(topic: str, command_help: Mapping[str, str], rules: Rules) -> None:
    """Print what can be typed at the prompt in a game with these rules, or explain the word
    `topic`.

    `command_help` has a line for each of the prompt's own commands.
    """
    if not topic:
        _show_first_help(command_help, rules)
    elif topic in _ABOUT_POINTS and not rules.variant.refereed:
        show_terms(rules.variant.help)
    elif form := BY_WORD.get({"hit": "turn", "miss": "turn", "+": "scored"}.get(topic, topic)):
        say(form.help, *(f"  {example}" for example in form.examples))
    elif topic in command_help:
        say(command_help[topic])
    else:
        raise NotUnderstood(
            f'There is no help on {quoted(topic)}. Type "help" to see what there is.'
        )


def _show_first_help(command_help: Mapping[str, str], rules: Rules) -> None:
    """Print the lines that this game needs, and then the other words that have help."""
    lines = dict(rules.variant.help) | _SHARED_HELP | _finish_help(rules) | _LEAVING_HELP
    show_terms(lines)
    in_the_lines = " ".join(lines).replace(",", "").split()
    shown = {*in_the_lines, *_SHOWN_IF_OF_USE, "help", "standings", "round", "rules"} - {"fix"}
    say("", "For more, type help and one of these:")
    for words in BY_WORD, command_help:
        say(", ".join(word for word in words if word not in shown))


def _finish_help(rules: Rules) -> dict[str, str]:
    """Return the help on ending or lengthening a game with these rules, as {what to
    type: what it does}.
    """
    shows_rules = '"rules" shows the rules'
    if rules.rounds:
        return {"5 more rounds": f"play on; {shows_rules}"}
    if rules.to:
        return {f"rules to {2 * rules.to}": f"play on to another score; {shows_rules}"}
    if rules.out_at:
        return {"rules": "show the rules"}
    return {"winner bob": f"say who won, whatever the points; {shows_rules}"}
