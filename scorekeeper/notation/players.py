"""Finding the players that people mean: a whole name, or the start of only one."""

from collections.abc import Iterator, Sequence
from itertools import islice

from scorekeeper.game.names import LONGEST_NAME, Person, find_name, members, name_key, unquoted
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.notation.words import NEVER_A_START, Unrecognised

MOST_WORDS = LONGEST_NAME // 2  # in a name

Marked = tuple[str, str | None]  # a player, and what was typed after "="


def players_matching(typed: str, players: Sequence[str], *, whole: bool = False) -> list[str]:
    """Return the players or teams whom a typed name could mean, from the closest kind of match.

    A whole name is closer than the start of one, and a team's own name closer than a member's. With
    `whole`, the start of a name is no match.
    """
    wanted = name_key(typed)
    if exact := [player for player in players if name_key(player) == wanted]:
        return exact
    wanted = name_key(unquoted(typed))
    teams = {seat: members(seat) for seat in players}
    exact = [seat for seat in players if wanted in map(name_key, [unquoted(seat), *teams[seat]])]
    if exact or whole or not wanted or wanted in NEVER_A_START:
        return exact
    return starting_with(wanted, players) or [
        seat for seat, team in teams.items() if starting_with(wanted, team)
    ]


def starting_with(typed: str, players: Sequence[str]) -> list[str]:
    return [player for player in players if name_key(player).startswith(name_key(typed))]


def read_name(typed: str, players: Sequence[str]) -> str:
    """Return the one player whom `typed` means, or refuse if there is none or several."""
    match players_matching(typed, players):
        case [player]:
            return player
        case []:
            raise Unrecognised(f"Nobody is called {quoted(typed)}. {_choose_from(players)}")
        case several:
            raise Ambiguous(f"{quoted(typed)} could be {listed(several, 'or')}. Type more of it.")


def read_person(typed: str, players: Sequence[str]) -> Person:
    """Return the player or team that a typed name means and, if it names just one
    member of a team, which member.
    """
    seat = read_name(typed, players)
    team = members(seat)
    named = players_matching(typed, team) if len(team) > 1 and not find_name(typed, [seat]) else []
    return Person(seat, team.index(named[0])) if len(named) == 1 else Person(seat)


def _choose_from(players: Sequence[str]) -> str:
    return f"Choose {listed(players, 'or')}." if 0 < len(players) <= 12 else "Check the spelling."


def leading_name(line: str, players: Sequence[str]) -> str | None:
    """Return the player whose whole name the line starts with, or None."""
    words = f"{name_key(line)} "
    return next((player for player in players if words.startswith(f"{name_key(player)} ")), None)


def read_names(
    text: str, players: Sequence[str], joining_words: Sequence[str] = ()
) -> list[Marked]:
    """Return the players in a list such as "ann, bob=2", each with the text after any "=".

    Names may be separated by commas, by spaces or by `joining_words`, such as "and".
    """
    named: list[Marked] = []
    for part in text.split(","):
        named += _read_without_commas(
            part.split(), players, joining_words, one_name_first="," in text
        )
    return named


def _read_without_commas(
    words: list[str], players: Sequence[str], joining_words: Sequence[str], *, one_name_first: bool
) -> list[Marked]:
    """Return the players in one comma-free part of a list, such as "mary ann bob", each with the
    text after any "=".

    A name may have spaces in it, so words that can be split in two ways are refused. But with
    `one_name_first`, words that make a single name are taken as that name.
    """
    for whole in True, False:
        match list(islice(_possible_lists(words, players, joining_words, whole), 2)):
            case [first, _] if one_name_first and len(first) == 1:
                return first
            case [_, _]:
                typed = quoted(" ".join(words))
                raise Ambiguous(f"{typed} can be read in two ways. Put a comma after each name.")
            case [only]:
                return only
    # There is no reading; going word by word finds the one to blame.
    marked = (_name_and_mark(word) for word in words if word.lower() not in joining_words)
    return [(read_name(name, players), mark) for name, mark in marked]


def _possible_lists(
    words: list[str],
    players: Sequence[str],
    joining_words: Sequence[str],
    whole: bool,
    named: tuple[str, ...] = (),
) -> Iterator[list[Marked]]:
    """Yield every way of splitting the words into different players' names, each with the text
    after any "=".

    `joining_words` such as "and" may stand between names. With `whole`, names can't be shortened.
    `named` are the players already found.
    """
    if not words:
        yield []
    elif named and words[0].lower() in joining_words and words[1:2] != words[:1]:
        yield from _possible_lists(words[1:], players, joining_words, whole, named)
    for length in range(min(len(words), MOST_WORDS), 0, -1):
        if any("=" in word for word in words[: length - 1]):
            continue
        name, mark = _name_and_mark(" ".join(words[:length]))
        match players_matching(name, players, whole=whole):
            case [player] if player not in named:
                for rest in _possible_lists(
                    words[length:], players, joining_words, whole, (*named, player)
                ):
                    yield [(player, mark), *rest]


def _name_and_mark(text: str) -> Marked:
    name, marked, mark = text.partition("=")
    return name, mark if marked else None


def marks_by_player(named: Sequence[Marked]) -> dict[str, str | None]:
    """Return a mapping from each player in a list to the text after their "=", or None.

    Refuse a list that names somebody twice.
    """
    marks: dict[str, str | None] = {}
    for player, mark in named:
        if player in marks:
            raise NotUnderstood(f"{player} is named twice. Name each player once.")
        marks[player] = mark
    return marks


def write_names(names: Sequence[str]) -> str:
    """Return a list of players as it is typed. Without a comma, "Mary Ann" could be two."""
    line = ", ".join(names)
    return f"{line}," if len(names) == 1 and " " in line else line


def write_new_name(name: str) -> str:
    """Return a name as it must be typed after "join" or "with".

    A name that itself has quotation marks round it gets a second pair, since reading takes one pair
    off.
    """
    return name if unquoted(name) == name else f'"{name}"'
