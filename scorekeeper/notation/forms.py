"""Every entry, declared once. This table drives reading, writing, completion, help and commands.

A pattern is words and {slots}. A slot called player or after must be a seat on the sheet. One
called person may also be one member of a team, and one called turn is a turn of Red Dog. Any other
is passed on as it was typed.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from scorekeeper.game.entries.amendments import (
    Ended,
    Noted,
    Replaced,
    RulesChanged,
    WinnersNamed,
    rule_change_for,
)
from scorekeeper.game.entries.arrivals import CameBack, Joined
from scorekeeper.game.entries.bids import AnswersFixed, BidsMade, TricksCounted
from scorekeeper.game.entries.calls import Added, AddedFixed, Called, Closed
from scorekeeper.game.entries.moves import Dealt, Left, Misdealt, Reseated, SatOut
from scorekeeper.game.entries.turns import Fixed, Played, Restated, Scored
from scorekeeper.game.names import (
    TEAM_SIGN,
    Person,
    check_name,
    find_name,
    members,
    people_in,
    unquoted,
)
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.game.rules.declared import TIEBREAKS
from scorekeeper.game.table.log import Entry, Redo, Undo, UndoOrRedo
from scorekeeper.game.table.replay import Game
from scorekeeper.game.variants.red_dog.turns import write_turn
from scorekeeper.game.variants.variant import Language
from scorekeeper.notation import bid_lines, points, red_dog_lines, words
from scorekeeper.notation.context import EntryReader, LineContext, PlayLines, Written
from scorekeeper.notation.figures import read_figure
from scorekeeper.notation.players import read_names, write_names, write_new_name
from scorekeeper.notation.rule_words import (
    UnknownRule,
    read_rules,
    read_tiebreak,
    with_deck_and_moon,
    with_safe_defaults,
    write_rule_values,
)
from scorekeeper.notation.words import Unrecognised

# The patterns of the lines of play depend on the game, and so are kept apart.
_PLAY_LINES = {
    Language.CARDS: red_dog_lines.LINES,
    Language.FIGURES: points.LINES,
    Language.BIDS: bid_lines.LINES,
}


def play_lines(game: Game) -> PlayLines:
    return _PLAY_LINES[game.variant.language]


def write_points(points: Mapping[str, int], game: Game) -> str:
    return play_lines(game).write_points(points)


class Form(NamedTuple):
    """One kind of entry as it is typed: its patterns, how it is written, and its help."""

    word: str  # its command, and its name in the help
    entry: type[Entry]
    write: Callable[[Any, Game], str]
    help: str  # the first sentence is its summary
    examples: tuple[str, ...]
    # lines.py has the order in which these are read.
    plain: dict[str, EntryReader] = {}  # noqa: RUF012
    spoken: dict[str, EntryReader] = {}  # noqa: RUF012
    prose: bool = False  # It may end in a question mark.


def _back(context: LineContext, player: str) -> Entry:
    return CameBack(context.round, player, card_run=context.run_with(player))


def _going_away(entry: Callable[[int, str], Entry]) -> EntryReader:
    """Return a reader for an entry by which a player or a whole team stops playing."""

    def read(context: LineContext, person: Person) -> Entry:
        if person.member is not None and context.game.asking.step:
            raise NotAllowed(
                f"{person.name} is one of a side, which can't play a hand short. "
                "Let somebody take their place.",
                remedy=f'For that, type "replace {person.name} with NAME".',
            )
        return entry(context.round, person.seat)

    return read


def _with_a_count(step: type[UndoOrRedo]) -> dict[str, EntryReader]:
    """Return the pattern for a line such as "undo 3" or "redo 3", mapped to the
    function that makes its entry.
    """

    def read(_: LineContext, times: str) -> Entry:
        if not (count := words.read_count(times)):
            raise NotUnderstood(f"Give {step.kind} by itself, or with a number of entries.")
        return step(count)

    return {f"{step.kind} {{times}}": read}


def _write_undo_or_redo(step: UndoOrRedo, _: Game) -> str:
    return step.kind if step.times == 1 else f"{step.kind} {step.times}"


def _join(context: LineContext, name: str, after: str | None = None) -> Entry:
    name = unquoted(name)
    return Joined(context.round, name, after, card_run=context.run_with(name))


def _write_join(entry: Joined, _: Game) -> str:
    line = f"join {write_new_name(entry.player)}"
    return f"{line} after {entry.after}" if entry.after else line


def _write_played(entry: Played, _: Game) -> str:
    line = f"{entry.player}: {write_turn(entry.turn)}"
    return f"{line} anyway" if entry.anyway else line


def _replace(context: LineContext, person: Person, name: str) -> Entry:
    """Return the entry for "replace Bob with Rob", where `person` is Bob and `name` is Rob.

    If Bob is one of a team, his partners stay.
    """
    name = unquoted(name)
    if person.member is None or len(members(name)) > 1:
        return Replaced(person.seat, name)
    team = members(person.seat)
    team[person.member] = check_name(name)
    others = [each for seat in context.names if seat != person.seat for each in members(seat)]
    if twin := find_name(name, [*others, *team[: person.member], *team[person.member + 1 :]]):
        raise NotAllowed(f"{twin} is already on the sheet. Choose somebody who is not.")
    return Replaced(person.seat, TEAM_SIGN.join(team))


def _dealer(context: LineContext, person: Person) -> Entry:
    return Dealt(context.round, *person)


def _write_dealer(entry: Dealt, _: Game) -> str:
    return f"dealer {Person(entry.player, entry.member).name}"


def _joins(context: LineContext, name: str, after: str | None = None) -> Entry:
    """Return the entry for "Hal joins", or "Hal joins after Dee" if `after` is given.

    A name of several words must be capitalised, so that "and now Hal joins" seats nobody.
    """
    if " " in name and not (name.istitle() or find_name(unquoted(name), context.names)):
        # "and now Hal joins", "Hal and Gus joins"
        raise Unrecognised("Seat one player at a time, with the word join and then the name.")
    return _join(context, name, after)


def _add(context: LineContext, player: str, figure: str) -> Entry:
    return Added.to(context.game, player, read_figure(figure))


def _fix_added(context: LineContext, player: str, figure: str) -> Entry:
    assert context.fixing is not None  # Only a line with "fix N" in front has this pattern.
    return AddedFixed(context.fixing, player, read_figure(figure))


def _winners(context: LineContext, names: str) -> Entry:
    named = read_names(names, context.names, words.AND)
    return WinnersNamed(tuple(player for player, _ in named))


def _seats(context: LineContext, names: str) -> Entry:
    """Return the entry for a new order, which names each seat or, with partners, each person."""
    game, people = context.game, people_in(context.game.seating.seated)
    order = tuple(player for player, _ in read_names(names, context.names, words.AND))
    if len(order) == len(people) > len(game.seating.seated):
        by_name = {person.name: person for person in people}
        circle = [by_name[name] for name, _ in read_names(names, list(by_name), words.AND)]
        if len(set(circle)) == len(people):
            order = _seats_of_partners(circle, game)
    return Reseated(context.round, order, game.current().dealer)


def _seats_of_partners(circle: list[Person], game: Game) -> tuple[str, ...]:
    """Return the order of the teams that sit like this, or refuse because they can't."""
    for start in range(len(circle)):
        turned = circle[start:] + circle[:start]
        order = tuple(dict.fromkeys(person.seat for person in turned))
        if people_in(order) == turned:
            return order
    seated = game.seating.seated
    teams = [[each.name for each in circle[at :: len(seated)]] for at in range(len(seated))]
    as_they_sit = listed(person.name for person in people_in(seated))
    line = " vs ".join(" and ".join(map(write_new_name, team)) for team in teams)
    raise NotAllowed(
        f"The sides are {listed(seated)}, who sit {as_they_sit}. "
        "Partners and their places can't change during a game.",
        remedy=f'For that order, start another with "new {line} playing {game.rules.playing}".',
    )


def _rules(context: LineContext, changes: str, *, bare: bool = False) -> Entry:
    """Return the entry that changes the game's rules as the words in `changes` say, such as "to
    10".

    `bare` means that the line did not start with "rules".
    """
    game = context.game
    in_a_file = context.written is not Written.AT_THE_TABLE
    try:
        options = read_rules(changes, game.names, context.known, bare=bare, in_a_file=in_a_file)
    except UnknownRule as unknown:
        unknown.list_the_rules(game.rules.values)
        raise
    if options.dealer:
        raise NotUnderstood("The dealer is not one of the rules.")
    if not options:
        raise Unrecognised("Say which rule to change.")
    if (
        options.rules.keys() & {"playing", "lowest_wins"}
        and context.written is not Written.BY_AN_EXPORT
    ):
        options = with_safe_defaults(options, game.rules.values)
    return rule_change_for(game, with_deck_and_moon(options, game.rules.values))


def _write_rules(entry: RulesChanged, _: Game) -> str:
    said = write_rule_values(entry.changes, entry.more)
    return said if list(entry.changes) == ["tiebreak"] and not entry.more else f"rules {said}"


def _tiebreak(context: LineContext, who: str) -> Entry:
    return rule_change_for(context.game, Options.of(tiebreak=read_tiebreak(who)))


FORMS = [
    Form(
        "scored",
        Scored,
        lambda entry, game: write_points(entry.points, game),
        "Record the rest of the round at once. Those named scored, and all others still to play "
        "did not. The start of a name will do, or initials run together.",
        ("+ann bob", "+abd", "+all but cy", "nobody", "1 0 1 0"),
    ),
    Form(
        "turn",
        Played,
        _write_played,
        "Check and record the next player's turn. Give the target first, then the card shown, "
        'the whole hand, "hit" or "miss". A name in front makes sure whose turn it is. '
        "In another card game, give the points.",
        ("8h 10h", "8h10", "bob qc miss", "10h beats 8h", "cy hit anyway"),
    ),
    Form(
        "totals",
        Scored,
        lambda entry, game: write_points(entry.points, game),
        "Record a round as the totals after it. The differences are what is kept, so a later "
        "correction moves the totals. It is for any game whose points are typed.",
        ("totals 95 80 55", "Ann is on 95"),
    ),
    Form(
        "bids",
        BidsMade,
        lambda entry, _: bid_lines.write_answers(entry.step, entry.answers),
        "Record bids, in Spades, Oh Hell or Wizard. With no names they go round from the dealer's "
        "left. While bids are being asked for, the word can be left out.",
        ("bids 3 2 0 4", "bids Ann 3 Bob 2", "Ann bids 4", "Ann nil", "Ann blind nil"),
    ),
    Form(
        "tricks",
        TricksCounted,
        lambda entry, _: bid_lines.write_answers(entry.step, entry.answers),
        "Record the tricks taken, once everybody has bid. The points are worked out from them. "
        "A side's are given together, unless it has a nil.",
        ("tricks 3 2 1 4", "tricks Ann 3 Bob 2", "Ann took 5"),
    ),
    Form(
        "next",
        Closed,
        lambda *_: "next",
        "Close the round and pass the deal. It is for games that are scored as you go.",
        ("next",),
        spoken={"next": lambda context: Closed(context.round)},
    ),
    Form(
        "add",
        Added,
        lambda entry, _: f"add {entry.player} {entry.points}",
        "Give or take points outside a turn. It is for a bonus, a penalty, a handicap or a "
        "latecomer's start, in any game but Red Dog.",
        ("add Ann 25", "add Bob -10"),
        spoken={"add {player} {figure}": _add},
    ),
    Form(
        "undo",
        Undo,
        _write_undo_or_redo,
        "Take back the last entry, of any kind.",
        ("undo", "undo 3"),
        plain={"undo": lambda _: Undo()},
        spoken=_with_a_count(Undo),
    ),
    Form(
        "redo",
        Redo,
        _write_undo_or_redo,
        "Put back what was undone. A new entry ends the chance.",
        ("redo",),
        plain={"redo": lambda _: Redo()},
        spoken=_with_a_count(Redo),
    ),
    # After "fix" and a round come its own patterns, and those of "scored" and "turn".
    Form(
        "fix",
        Fixed,
        lambda entry, _: f"fix {entry.round} {entry.player}: {write_turn(entry.turn)}",
        'Correct a turn or a whole round. Give the round or "last", then what should have been '
        'entered. It works after the finish too. With "add", it sets all that was added for a '
        "player in that round; round 0 is before the first.",
        (
            "fix 2 bob miss",
            "fix last +ann cy",
            "fix 2 1 0 1 0",
            "fix 2 Ann bids 3",
            "fix 2 add Ann 25",
        ),
        spoken={"add {player} {figure}": _fix_added},
    ),
    Form(
        "sitout",
        SatOut,
        lambda entry, _: f"sitout {entry.player}",
        "Let a player miss some rounds. They keep their chair and their points, and can still win.",
        ("sitout Bob", "Bob sits out"),
        spoken=dict.fromkeys(
            ["sitout {person}", "sit out {person}", "{person} sits out"], _going_away(SatOut)
        ),
    ),
    Form(
        "back",
        CameBack,
        lambda entry, _: f"back {entry.player}",
        "Deal in someone who sat out or left. They return to their own chair.",
        ("back Bob", "Bob is back"),
        spoken=dict.fromkeys(["back {player}", "{player} is back"], _back),
    ),
    Form(
        "join",
        Joined,
        _write_join,
        "Seat a latecomer. They take the last seat unless you name another.",
        ("join Hal", "join Hal after Dee", "Hal joins"),
        plain={"join {name} after {after}": _join, "join {name}": _join},
        spoken={"{name} joins": _joins, "{name} joins after {after}": _joins},
    ),
    Form(
        "leave",
        Left,
        lambda entry, _: f"leave {entry.player}",
        "Let a player go. Their points stay on the sheet, but they can't win.",
        ("leave Gus", "Gus leaves"),
        plain={"leave {person}": _going_away(Left)},
        spoken={"{person} leaves": _going_away(Left)},
    ),
    Form(
        "seats",
        Reseated,
        lambda entry, _: f"seats {', '.join(entry.players)}",
        "Put the seats in their true order. Name everyone once, clockwise.",
        ("seats Ann Cy Bob",),
        spoken={"seats {names}": _seats},
    ),
    Form(
        "dealer",
        Dealt,
        _write_dealer,
        "Say who really dealt this round. Turns already taken stand.",
        ("dealer Ann", "Ann deals"),
        plain={"dealer {person}": _dealer},
        spoken={"{person} deals": _dealer},
    ),
    Form(
        "misdeal",
        Misdealt,
        lambda *_: "misdeal",
        "Void the round so far. The same dealer deals again.",
        ("misdeal",),
        plain={"misdeal": lambda context: Misdealt(context.round)},
        spoken={"redeal": lambda context: Misdealt(context.round)},
    ),
    Form(
        "replace",
        Replaced,
        lambda entry, _: f"replace {entry.player} with {write_new_name(entry.by)}",
        "Put the right person on the sheet. "
        "It changes this game only, and leaves a partner in place.",
        ("replace Bob with Rob",),
        spoken={"replace {person} with {name}": _replace},
    ),
    Form(
        "rules",
        RulesChanged,
        _write_rules,
        "Show the rules, or change them. The rounds so far are scored again under the new ones.",
        (
            "rules",
            "rules 5 more rounds",
            "rules to 10 weighted",
            "rules Hearts",
            "rules out at 100",
        ),
        spoken={"rules {changes}": _rules, "{changes}": partial(_rules, bare=True)},
    ),
    Form(
        "tiebreak",
        RulesChanged,
        _write_rules,
        "Change what happens on a tie. This is also how a shared win is played off.",
        tuple(f"tiebreak {each.name}  # {each.description}" for each in TIEBREAKS.values()),
        plain={"tiebreak {who}": _tiebreak},
    ),
    Form(
        "note",
        Noted,
        lambda entry, _: f"note {entry.text}",
        "Keep a few words with the game.",
        ("note first game with Kit",),
        spoken={"note {text}": lambda _, text: Noted(text)},
        prose=True,
    ),
    Form(
        "winner",
        WinnersNamed,
        lambda entry, _: f"winner {write_names(entry.players)}",
        "Say who won, whatever the points. It ends the game, and is for games such as Phase 10 "
        "or Go Fish. Several names share the win.",
        ("winner Ann", "winner Ann Cy"),
        spoken={"winner {names}": _winners, "winners {names}": _winners},
    ),
    Form(
        "end",
        Ended,
        lambda *_: "end",
        "Stop here and give the result. Only complete rounds count.",
        ("end",),
        plain={"end": lambda _: Ended()},
    ),
]
BY_WORD = {form.word: form for form in FORMS}
WRITERS = {form.entry: form.write for form in FORMS} | {
    AddedFixed: lambda entry, _: f"fix {entry.round} add {entry.player} {entry.points}",
    AnswersFixed: bid_lines.write_correction,
    Called: BY_WORD["scored"].write,
    Restated: lambda entry, game: f"fix {entry.round} {write_points(entry.points, game)}",
}
