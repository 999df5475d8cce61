"""From a spreadsheet's points to a game.

A *tally* is who got what in each round, and nothing more. It is played out as entries, with
whatever joining, sitting out and leaving it takes to give each player just those turns.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from scorekeeper.files.contents import setup_from_a_file
from scorekeeper.game.entries.arrivals import CameBack, Joined
from scorekeeper.game.entries.calls import Called, Closed
from scorekeeper.game.entries.moves import Dealt, Left, SatOut
from scorekeeper.game.entries.turns import Played, Scored
from scorekeeper.game.names import Players
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.rule_kinds import WHOLE_RUN
from scorekeeper.game.rules.choosing import Options, check_players, is_red_dog, most_players
from scorekeeper.game.rules.declared import FEWEST_PLAYERS, MOST_ROUNDS
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.game.variants.red_dog.scorings import simplest_scoring_for
from scorekeeper.notation.rule_words import with_direction
from scorekeeper.notation.text import located_at


class TallyRound(NamedTuple):
    place: str  # where it is in the file
    turns: Mapping[str, Turn]  # of those who had one
    dealer: str | None = None
    number: int | None = None  # as the file gives it


class Tally(NamedTuple):
    players: Players
    rounds: Sequence[TallyRound]
    options: Options = Options()  # the rules, as far as the file gives them
    left: Players = ()
    unfinished: bool = False
    has_absentees: bool = False  # who were in the file, and are not among the players


def play_out(tally: Tally, asked: Options) -> Game:
    """Return the game that a file's table of points describes, by entering it round by
    round with the usual checks.
    """
    playing = asked.playing or tally.options.playing
    with located_at(tally.rounds[0].place if tally.rounds else "the names"):
        starters = check_players(_starters(tally, most_players(playing)), playing, in_a_file=True)
    options = with_direction(_implied_options(tally, starters, asked) | tally.options | asked)
    game = replay(setup_from_a_file(starters, _as_points(options, len(tally.rounds))))
    last_turn = {name: index for index, each in enumerate(tally.rounds) for name in each.turns}
    for index, each in enumerate(tally.rounds):
        is_last = index == len(tally.rounds) - 1
        with located_at(each.place):
            require_round(game, each.number or len(game.rounds))
            finished_playing = [name for name in tally.players if last_turn.get(name, -1) < index]
            game = _seat_for_round(
                each, game, tally, finished_playing, still_open=is_last and tally.unfinished
            )
            game = _set_dealer(each, game, tally)
            game = _enter_round(
                each, game, tally.left if is_last else (), is_last and tally.unfinished
            )
    return _with_leavers_gone(tally.left, game)


def _as_points(options: Options, rounds: int) -> Options:
    """Return the options for a game of which a spreadsheet has only the points, and so no bids."""
    if not options.rules.get("way"):
        return options
    if options.rules.get("rounds") == WHOLE_RUN:
        options |= Options.of(rounds=rounds)
    points = Options({"way": None}).applied_to(options.rules)
    return Options(points, options.dealer)


def require_round(game: Game, number: int) -> None:
    """Refuse a file's round number if it is not the round that the game has got to."""
    current = game.in_progress
    if current is None:
        raise NotAllowed(
            f"The game was over after round {len(game.rounds)}. Check the finish and the tiebreak."
        )
    if number != current.number:
        raise NotAllowed(
            f"This says round {number}, but it is {game.next_player}'s turn in round "
            f"{current.number}. Look above for a missing or extra line."
        )


def _starters(tally: Tally, room: int) -> list[str]:
    """Return the players who were seated for round 1: everyone but those whose first turn came
    later.

    `room` is the most that the game can seat.
    """
    if any(len(each.turns) > room for each in tally.rounds):  # Nobody could join so many.
        return list(tally.players)
    first = tally.rounds[0].turns if tally.rounds else {}
    later = {name for each in tally.rounds for name in each.turns if name not in first}
    starters = [name for name in tally.players if name not in later]
    if FEWEST_PLAYERS <= len(starters) <= room:
        return starters
    if len(starters) < FEWEST_PLAYERS:
        return list(tally.players)
    return [name for name in starters if name in first or name not in tally.left]


def _implied_options(tally: Tally, starters: Players, asked: Options) -> Options:
    """Return the rules that a table of points implies where the user has not `asked`
    for others: its number of rounds, its first dealer and its scoring.
    """
    options = Options.of(rounds=min(len(tally.rounds), MOST_ROUNDS) or None)
    for earlier_rounds, each in enumerate(tally.rounds):
        if each.dealer in starters:
            seat = starters.index(each.dealer) - earlier_rounds
            options |= Options(dealer=starters[seat % len(starters)])
            break
    if is_red_dog(asked.playing or tally.options.playing) and "scoring" not in tally.options.rules:
        best = max(
            (turn.figure for each in tally.rounds for turn in each.turns.values()), default=0
        )
        options |= Options.of(scoring=simplest_scoring_for(best))
    return options


def _entered(game: Game, entry: Entry) -> Game:
    return game.after(entry.checked(game))


def _seat_for_round(
    round_in_file: TallyRound,
    game: Game,
    tally: Tally,
    finished_playing: Sequence[str],
    *,
    still_open: bool,
) -> Game:
    """Make players join, leave, return or sit out, and return the game with just those dealt in who
    have a turn in this round of the file.

    `finished_playing` have no more turns, and give up their seats first. If the round is
    `still_open`, a missing turn has not been played yet, so nobody sits out.
    """
    number = game.current().number
    for player in round_in_file.turns:
        if player in (*game.seating.playing, *game.seating.out) or (
            game.current().extra and player not in game.names
        ):
            continue
        if player not in game.seating.seated and len(game.seating.seated) >= game.seating.room:
            idle = [name for name in game.seating.seated if name not in round_in_file.turns]
            idle.sort(key=lambda name: (name not in finished_playing, name not in tally.left))
            game = _entered(game, Left(number, idle[0])) if idle else game
        if player in game.seating.chairs:
            game = _entered(game, CameBack(number, player))
        else:
            before = tally.players[: tally.players.index(player)]
            after = next((name for name in reversed(before) if name in game.seating.seated), None)
            game = _entered(game, Joined(number, player, after))
    game = _with_leavers_gone([name for name in finished_playing if name in tally.left], game)
    if still_open or game.over:
        return game
    for player in game.current().waiting:
        if player not in round_in_file.turns:
            with suppress(NotAllowed):  # One who must play, and has no figure, gets nothing.
                game = _entered(game, SatOut(number, player))
    return game


def _with_leavers_gone(leavers: Iterable[str], game: Game) -> Game:
    """Return the game after each of these players has left, as far as the rules allow."""
    for player in leavers:
        with suppress(NotAllowed):
            game = _entered(game, Left(game.current().number, player))
    return game


def _set_dealer(round_in_file: TallyRound, game: Game, tally: Tally) -> Game:
    """Return the game with this round's dealer set to the one in the file.

    In Red Dog, a dealer out of rotation is refused unless absences explain it, since the columns
    may be in the wrong order.
    """
    current = game.current()
    if round_in_file.dealer is None or round_in_file.dealer == current.dealer:
        return game
    undisturbed = all(len(each.turns) == len(tally.players) for each in tally.rounds)
    if game.variant.refereed and undisturbed and not (tally.options or tally.has_absentees):
        raise NotAllowed(
            f"It was {current.dealer}'s deal, not {round_in_file.dealer}'s. "
            "Put the columns in clockwise order, or remove the Dealer column."
        )
    # The dealer decides no points, so one who can't have dealt is ignored.
    with suppress(NotAllowed):
        game = _entered(game, Dealt(current.number, round_in_file.dealer))
    return game


def _enter_round(round_in_file: TallyRound, game: Game, leavers: Players, still_open: bool) -> Game:
    """Return the game with one round's points from a file entered.

    Each of the `leavers` leaves after their turn. A missing turn scores 0, unless the round is
    `still_open`.
    """
    current = game.current()
    turns = {
        name: turn
        for name, turn in round_in_file.turns.items()
        if turn.figure or name in current.waiting
    }
    if not still_open:
        turns = dict.fromkeys(current.waiting, Turn(0)) | turns
    if game.variant.adds_calls:
        return _peg_round({name: turn.figure for name, turn in turns.items()}, game, still_open)
    singly = still_open or any(type(turn) is not Turn for turn in turns.values())
    for player in sorted(turns, key=lambda name: name not in leavers):
        if singly or player in leavers:
            turn = turns.pop(player)
            if game.variant.refereed:
                game = _entered(game, Played(current.number, player, turn, anyway=True))
            else:
                game = _entered(game, Scored(current.number, {player: turn.figure}))
            if player in leavers:
                game = _with_leavers_gone([player], game)
    figures = {name: turn.figure for name, turn in turns.items()}
    return _entered(game, Scored(current.number, figures)) if figures else game


def _peg_round(points: Mapping[str, int], game: Game, still_open: bool) -> Game:
    """Return the game with one round's points from a file entered, in a game that is scored as you
    go, such as Cribbage.

    The round is then closed, unless it is `still_open`. The leader's points go in last, since
    reaching the finishing score ends the game at once.
    """
    number = game.current().number
    order = sorted(points, key=lambda name: game.totals.get(name, 0) + points[name])
    game = _entered(game, Called(number, {name: points[name] for name in order}))
    is_open = game.in_progress and game.current().number == number
    return _entered(game, Closed(number)) if is_open and not still_open else game
