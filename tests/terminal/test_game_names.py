"""A card game's name brings that game, however it is given."""

import pytest

from scorekeeper.notation.rule_words import read_rules, write_rules
from scorekeeper.offers.game_names import game_meant
from scorekeeper.report.position import describe_rules
from tests.playing import game_in, setup_of


@pytest.mark.parametrize(
    "commands",
    [
        [["new Ann Bob Cy --playing Wizard"]],
        [["new Ann Bob Cy --rules", "playing wizard"]],
        [["new Ann Bob Cy playing Wizard"]],
        [["new Ann Bob Cy"], ["rules playing Wizard"]],
        [["new Ann Bob Cy --rules Hearts"], ["rematch playing Wizard"]],
    ],
)
def test_playing_brings_the_usual_rules(cli, folder, commands):
    for command in commands:
        cli(*command)
    assert describe_rules(folder.load().game.rules) == describe_rules(
        setup_of(rules="Wizard").rules
    )


def test_in_a_file_it_brings_only_which_total_wins():
    rules = game_in("players: Ann, Bob\nrules: playing Hearts\n200 5").rules
    assert (rules.lowest_wins, rules.to) == (True, None)


@pytest.mark.parametrize(
    "rules", ["Spades, no bids", "Gin, no box bonus, everyone scores", "Wizard, hook, 1 a trick"]
)
def test_the_words_for_a_game_s_rules_mean_the_same_at_the_table(cli, folder, rules):
    cli("new Ann Bob Cy --rules", rules)
    agreed = folder.load().game.rules
    cli("new Ann Bob Cy --rules", write_rules(agreed))
    assert folder.load().game.rules == agreed


@pytest.mark.parametrize(
    ("family_s", "short"),
    [
        ("nil is worth 50", "nil 50"),
        ("5 for an exact bid, nothing for a miss", "exact bonus 5, miss 0"),
        ("minus 2 for each trick over or under", "miss -2"),
        ("7 cards down to 1 and up again", "cards 7-1-7"),
        ("from 3 cards up to 5 and down to 1", "cards 3-5-1"),
        ("5 cards up to 50", "5 cards, to 50"),
        ("Up and Down the River", "Oh Hell"),
        ("5 Crowns", "Five Crowns"),
    ],
)
def test_a_rule_can_be_typed_as_it_is_read_back(family_s, short):
    assert read_rules(family_s) == read_rules(short)


def test_a_rule_that_is_not_understood_lists_this_game_s(cli):
    before_it = cli("new Ann Bob Cy Dee --rules", "Spades, sandbags hurt", code=2).err
    cli("new Ann Bob Cy Dee --rules Spades")
    for refusal in before_it, cli("rules sandbags hurt", code=2).err:
        assert "nil is worth 100: nil N" in refusal
        assert "weighted" not in refusal


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("let's play hearts", "Hearts"),
        ("a game of gin rummy please", "Gin Rummy"),
        ("wizrd", "Wizard"),
        ("Knockout Whist", "playing Knockout Whist"),
        ("hearts but shorter", None),
        ("nil is fifty", None),
        ("no sandbags", None),
        ("jokers worth 20", None),
        ("let's play whist", None),
    ],
)
def test_a_sentence_is_never_offered_as_a_game_s_name(line, meant):
    assert game_meant(line, ["Ann", "Bob"], may_be_new=True) == meant
