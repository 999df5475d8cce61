from dataclasses import replace
from itertools import pairwise
from random import Random

from hypothesis import assume, given

from scorekeeper.game.entries.amendments import RulesChanged
from scorekeeper.game.entries.calls import Called
from scorekeeper.game.entries.turns import Fixed, Restated
from scorekeeper.game.rematch import rematch_of
from scorekeeper.game.rules.declared import LEADERS, SHARED
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.log import UndoOrRedo
from scorekeeper.game.table.replay import replay
from scorekeeper.game.variants.red_dog.scorings import WEIGHTED
from scorekeeper.game.variants.red_dog.turns import write_turn
from scorekeeper.notation.forms import WRITERS
from scorekeeper.report.public_json import state
from tests.playing import HEARTS, continued, setup_of
from tests.strategies import dealt_games, evening, evenings, eventful_games, shuffles


def test_the_evenings_have_every_kind_of_entry():
    games = [
        evening(setup_of(rules=["", HEARTS, "Crib", "Wizard"][seed % 4]), Random(seed), 80)[-1]
        for seed in range(40)
    ]
    assert {type(entry) for game in games for entry in game.log} == set(WRITERS)


@given(dealt_games())
def test_everyone_has_one_turn_a_round_with_the_dealer_last(game):
    players = game.setup.players
    for each in game.rounds:
        left = players.index(each.dealer) + 1
        due = players[left:] + players[:left]
        if each.extra and game.rules.tiebreak is LEADERS:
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
    rules, totals = game.rules, dict.fromkeys(game.setup.players, 0)
    past_the_finish = False
    for number in range(1, game.log[-1].round + 1):
        for played in (each for each in game.log if each.round == number and each.turn.figure):
            low_target = played.turn.target.rank < 5
            totals[played.player] += 2 if rules.scoring is WEIGHTED and low_target else 1
        top = {player for player in totals if totals[player] == max(totals.values())}
        reached = {player for player in totals if rules.to and totals[player] >= rules.to}
        contenders = top if past_the_finish or number == rules.rounds else reached
        past_the_finish = bool(contenders)
        stops = len(contenders) == 1 or (past_the_finish and rules.tiebreak is SHARED)
        assert stops == (number == game.log[-1].round)
    assert (game.totals, set(game.winners)) == (totals, top)


@given(evenings())
def test_undo_restores_the_state_before_and_redo_the_state_after(games):
    for before, after in pairwise(games):
        if not isinstance(after.log[-1], UndoOrRedo):
            undone = continued(after, "undo")
            assert state(undone) == state(before)
            assert state(continued(undone, "redo")) == state(after)


@given(evenings())
def test_any_accepted_entries_replay_to_the_same_game(games):
    for game in games:
        assert replay(game.setup, game.log) == game


@given(eventful_games())
def test_undoing_everything_restores_the_start(game):
    undone = continued(game, *["undo"] * len(game.in_force))
    assert replace(undone, log=(), undone=()) == replay(game.setup)


@given(dealt_games(), shuffles())
def test_a_corrected_game_equals_one_entered_correctly(game, random):
    wrong = random.choice(game.log)
    right = replace(wrong, turn=Turn(1 - wrong.turn.figure))
    corrected = game.after(Fixed(right.round, right.player, right.turn))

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
    changed = game.renamed({name: "Quentin"})
    assert name not in changed.names
    assert list(changed.totals.values()) == list(game.totals.values())
    assert changed.renamed({"Quentin": name}) == game


@given(eventful_games())
def test_a_game_whose_rules_were_changed_equals_one_agreed_so_at_the_start(game):
    # A corrected round is given in points, whose meaning depends on the scoring of the moment.
    entries = [each for each in game.in_force if not isinstance(each, Restated)]
    entries = [each for each in entries if not getattr(each, "more", 0)]
    assume(not any(isinstance(each, Called) for each in entries))  # So does a call's, on the rules.
    changed = replay(game.setup, entries)
    others = [each for each in entries if not isinstance(each, RulesChanged)]
    agreed = replay(game.setup._replace(rules=changed.rules), others)
    assert (state(changed), changed.rounds) == (state(agreed), agreed.rounds)


@given(evenings())
def test_the_best_total_of_those_who_played_wins_and_two_are_always_playing(games):
    for game in games:
        names = game.seating.seated
        played = [name for name in names if any(name in each.turns for each in game.rounds)]
        must_have_played = game.over and not game.variant.refereed
        names = played if must_have_played and played else names
        latest = max(game.seating.out.get(name, 999) for name in names)
        totals = {
            name: game.totals[name] for name in names if game.seating.out.get(name, 999) == latest
        }
        best = (min if game.rules.lowest_wins else max)(totals.values())
        top = {name for name, total in totals.items() if total == best}
        named = {*game.sheet.named_winners} & {*game.seating.seated}
        assert {row.name for row in game.standings if row.place == 1} == (named or top)
        has_winners = game.over and game.rounds and (played or not must_have_played)
        assert set(game.winners) == (named or (top if has_winners else set()))
        assert game.over or len(game.seating.playing) >= 2


@given(evenings())
def test_a_misdeal_leaves_the_same_round_open(games):
    for before in games:
        if not before.over:
            after = continued(before, "misdeal").in_progress
            assert (after.number, after.turns) == (before.in_progress.number, {})


@given(evenings())
def test_playing_on_leaves_every_round_as_it_was_played(games):
    for before in games:
        if before.over and not before.sheet.ended:
            after = continued(before, "rules 2 more rounds")
            was, now = (
                [(each.dealer, each.extra, each.points) for each in game.rounds]
                for game in (before, after)
            )
            assert (now[: len(was)], after.rules.rounds) == (was, len(was) + 2)
            assert rematch_of(after).rules == rematch_of(before).rules
