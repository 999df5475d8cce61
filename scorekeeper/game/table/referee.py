"""Each function checks one kind of entry against the game, and returns it ready for the log."""

from collections.abc import Iterable, Mapping

from scorekeeper.game.names import approved, namesake
from scorekeeper.game.phrases import counted, listed
from scorekeeper.game.reddog.claims import announce, beats, reversal_hint, winning_cards
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.table.log import (
    Dealt,
    Fixed,
    Joined,
    Left,
    Misdealt,
    Played,
    Restated,
    Scored,
    Signal,
    TiebreakSet,
    Turn,
    unwind,
)
from scorekeeper.game.table.replay import Game
from scorekeeper.game.table.rounds import Round
from scorekeeper.game.table.rules import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Scoring,
    Tiebreak,
    largest_hand,
)


def play(game: Game, turn: Turn, player: str | None = None) -> Played:
    current = _in_progress(game)
    due = current.waiting[0]
    if player not in (None, due):
        raise NotAllowed(
            f"It is {due}'s turn, not {player}'s. Enter {due}'s first; "
            'or, if the wrong person dealt, type "dealer" and their name.'
        )
    return Played(current.number, due, _upheld(turn, game.setup.scoring))


def score(game: Game, scorers: Mapping[str, int]) -> Scored:
    current = _in_progress(game)
    for player in scorers:
        if player in current.turns:
            raise NotAllowed(
                f"{player} has already played in round {current.number}. "
                f'To change that turn, type "fix {current.number} {player}: hit".'
            )
        if player not in current.waiting:
            raise NotAllowed(
                f"{player} has no turn in round {current.number}. "
                f"Still to play: {listed(current.waiting)}."
            )
    return Scored(current.number, _points(current.waiting, scorers, game.setup.scoring))


def fix(game: Game, number: int, player: str, turn: Turn) -> Fixed:
    _recorded(game, number, [player])
    return Fixed(number, player, _upheld(turn, game.setup.scoring))


def restate(game: Game, number: int, scorers: Mapping[str, int]) -> Restated:
    return Restated(number, _points(_recorded(game, number, scorers), scorers, game.setup.scoring))


def join(game: Game, name: str, after: str | None = None) -> Joined:
    player = namesake(name, game.names) or approved(name)
    current, seated = _in_progress(game), game.seating.seated
    if player in seated:
        raise NotAllowed(f"{player} is already playing. Add an initial to tell two people apart.")
    if current.extra:
        raise NotAllowed(f"Nobody can join during a tiebreak. Deal {player} into the next game.")
    if len(seated) >= MOST_PLAYERS:
        raise NotAllowed(f"The table is full at {MOST_PLAYERS}. Someone must leave first.")
    if game.setup.cards > largest_hand(len(seated) + 1):
        raise NotAllowed(
            f"Another hand of {game.setup.cards} would leave no stock. Someone must leave first."
        )
    if after:
        _require_seated(game, after)
    return Joined(current.number, player, after)


def leave(game: Game, player: str) -> Left:
    current = _in_progress(game)
    _require_seated(game, player)
    if len(game.seating.seated) <= FEWEST_PLAYERS:
        raise NotAllowed('Two players must remain. Type "end" to stop the game here.')
    return Left(current.number, player)


def name_dealer(game: Game, player: str) -> Dealt:
    current = _in_progress(game)
    _require_seated(game, player)
    if player not in current.dealt_in and not current.extra:
        raise NotAllowed(f"{player} plays from the next round. Name someone who was dealt in.")
    return Dealt(current.number, player)


def misdeal(game: Game) -> Misdealt:
    return Misdealt(_in_progress(game).number)


def set_tiebreak(game: Game, setting: Tiebreak) -> TiebreakSet:
    if game.sheet.ended:
        raise NotAllowed('This game was stopped with "end". Undo that to change the tiebreak.')
    return TiebreakSet(setting)


def signal(game: Game, word: Signal) -> Signal:
    if word is Signal.END:
        _in_progress(game)
    elif word is Signal.UNDO and not unwind(game.log).in_force:
        raise NotAllowed("There is nothing to undo: the game is at its start.")
    elif word is Signal.REDO and not unwind(game.log).undone:
        raise NotAllowed('There is nothing to redo. It works straight after "undo".')
    return word


def _in_progress(game: Game) -> Round:
    if game.in_progress is None:
        raise NotAllowed('The game is over. Mend it with "undo" or "fix", or start a "rematch".')
    return game.in_progress


def _require_seated(game: Game, player: str) -> None:
    if player not in game.seating.seated:
        raise NotAllowed(
            f"{player} is not at the table. Choose {listed(game.seating.seated, 'or')}."
        )


def _recorded(game: Game, number: int, players: Iterable[str]) -> list[str]:
    """Everyone with a turn on record in this round, who must include the players given."""
    recorded = list(game.sheet.row(number).turns)
    if not recorded:
        raise NotAllowed(f'Round {number} has no turns to fix. Type "sheet" to see those that do.')
    for player in players:
        if player not in recorded:
            raise NotAllowed(
                f"{player} has no turn in round {number}. Choose {listed(recorded, 'or')}."
            )
    return recorded


def _points(players: Iterable[str], scorers: Mapping[str, int], scoring: Scoring) -> dict[str, int]:
    for points in scorers.values():
        _upheld(Turn.scoring(points), scoring)
    return {player: scorers.get(player, 0) for player in players}


def _upheld(turn: Turn, scoring: Scoring) -> Turn:
    """The turn as it will be kept, unless it claims something that can't be so."""
    hit, target, card, worth = turn
    if target and card and not beats(card, target):
        verdict, remedy = announce(target, card), f'Enter another card, or "{target.code} miss".'
        raise NotAllowed(f"{verdict}\n{reversal_hint(target, card) or remedy}")
    if hit and target and not winning_cards(target):
        raise NotAllowed(f'Nothing beats an ace. Type "{target.code} miss".')
    if worth and worth > scoring.best_turn:
        raise NotAllowed(f'In simple scoring every match is worth 1. Leave out "={worth}".')
    if worth and target and worth != turn.points(scoring):
        points = counted(turn.points(scoring), "point")
        raise NotAllowed(f'A match against {target} is worth {points}. Leave out "={worth}".')
    return turn._replace(worth=None) if target else Turn.scoring(turn.points(scoring))
