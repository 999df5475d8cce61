from dataclasses import replace
from itertools import pairwise

from hypothesis import given

from scorekeeper.game.table import referee
from scorekeeper.game.table.log import Signal, Turn, unwind
from scorekeeper.game.table.renaming import renamed
from scorekeeper.game.table.replay import replay
from scorekeeper.game.table.rules import Tiebreak
from scorekeeper.notation.entries import write_turn
from scorekeeper.report.data import state
from tests.playing import continued
from tests.strategies import dealt_games, evenings, eventful_games, shuffles


@given(dealt_games())
def test_everyone_has_one_turn_a_round_with_the_dealer_last(game):
    players = game.setup.players
    for each in game.rounds:
        left = players.index(each.dealer) + 1
        due = players[left:] + players[:left]
        if each.extra and game.setup.tiebreak is Tiebreak.LEADERS:
            due = tuple(player for player in due if player in each.contenders)
        assert tuple(turn.player for turn in game.log if turn.round == each.number) == due


@given(dealt_games())
def test_the_deal_rotates(game):
    players = game.setup.players
    seats = [players.index(each.dealer) for each in game.rounds]
    assert game.rounds[0].dealer == game.setup.dealer
    assert all((then + 1) % len(players) == now for then, now in pairwise(seats))


@given(dealt_games())
def test_the_result_is_what_a_pencil_would_make_it(game):
    setup, totals = game.setup, dict.fromkeys(game.setup.players, 0)
    past_the_finish = False
    for number in range(1, game.log[-1].round + 1):
        for played in (each for each in game.log if each.round == number and each.turn.card):
            low_target = played.turn.target.rank < 5
            totals[played.player] += 2 if setup.scoring == "weighted" and low_target else 1
        top = {player for player in totals if totals[player] == max(totals.values())}
        reached = {player for player in totals if setup.to and totals[player] >= setup.to}
        contenders = top if past_the_finish or number == setup.rounds else reached
        past_the_finish = bool(contenders)
        stops = len(contenders) == 1 or (past_the_finish and setup.tiebreak == "none")
        assert stops == (number == game.log[-1].round)
    assert (game.totals, set(game.winners)) == (totals, top)


@given(evenings())
def test_undo_restores_the_state_before_and_redo_the_state_after(games):
    for before, after in pairwise(games):
        if after.log[-1] is not Signal.UNDO:
            undone = continued(after, "undo")
            assert state(undone) == state(before)
            assert state(continued(undone, "redo")) == state(after)


@given(evenings())
def test_any_accepted_entries_replay_to_the_same_game(games):
    for game in games:
        assert replay(game.setup, game.log) == game


@given(eventful_games())
def test_undoing_everything_restores_the_start(game):
    undone = continued(game, *["undo"] * len(unwind(game.log).in_force))
    assert undone._replace(log=()) == replay(game.setup)


@given(dealt_games(), shuffles())
def test_a_corrected_game_equals_one_entered_correctly(game, random):
    wrong = random.choice(game.log)
    right = replace(wrong, turn=Turn(hit=not wrong.turn.hit))
    corrected = game.after(referee.fix(game, right.round, right.player, right.turn))

    turns = {(each.round, each.player): each.turn for each in [*game.log, right]}
    afresh = replay(game.setup)
    while not afresh.over and (turn := turns.get((len(afresh.rounds), afresh.next_player))):
        afresh = continued(afresh, write_turn(turn))

    # Entered afresh, a round can't go on past a player who now needs a turn and has none.
    if afresh.over or not corrected.in_progress.turns:
        assert state(corrected) | {"uncounted_turns": 0} == state(afresh)
        assert len(corrected.uncounted) == len(game.log) - len(afresh.log)
    assert corrected.next_player == afresh.next_player


@given(eventful_games())
def test_renaming_changes_nothing_but_the_name(game):
    name = game.names[-1]
    changed = renamed(game, name, "Quentin")
    assert name not in changed.names
    assert list(changed.totals.values()) == list(game.totals.values())
    assert renamed(changed, "Quentin", name) == game
