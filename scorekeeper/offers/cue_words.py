"""The words that hint at a command. To teach the offers one, add it here.

A *cue* has phrases, any of which suggests its lines. A phrase's words must come in that order, but
need not be next to each other. In a phrase, @ is a player, * is a new name and # is a number. The
cue's `also` words may come with it, but suggest nothing by themselves. Any of its `unless` words
rules it out.
"""

from collections.abc import Callable
from typing import NamedTuple

from scorekeeper.game.table.replay import Game
from scorekeeper.offers.vocabulary import word_set


class Cue(NamedTuple):
    phrases: list[list[str]]
    lines: tuple[str, ...]  # the milder first, with {player}, {newcomer} or {number} to fill in
    also: frozenset[str]
    unless: frozenset[str]
    when: Callable[[Game], bool]


def _cue(
    phrases: str,
    *lines: str,
    also: str = "",
    unless: str = "",
    when: Callable[[Game], bool] = lambda _: True,
) -> Cue:
    """Return a cue from its phrases, separated by commas, and its words, separated by spaces."""
    split_phrases = [phrase.split() for phrase in phrases.split(", ")]
    return Cue(split_phrases, lines, word_set(also), word_set(unless), when)


# These say nothing in any command, although they would in a line about points.
POLITE = word_set(
    "we us our lets let just please thanks sorry oops whoops wait actually oh well hey all have "
    "has weve were theres want wants wanna would like must need gotta time guys everyone"
)

_GOING = (
    "has had got gone going goes went off home bed go need needs now game table night good early"
)
_AWAY = (
    "bit while few moment minute sec couple rounds hands next 1 gone going goes went popped nipped "
)
_AWAY += "taking takes having on out will wants"
_LESS_THAN_A_GAME = "hand round turn deal"
_NEW = "new player here arrived wants too also as game table at in into us play playing late"

UNDO = _cue(
    "undo, oops, oop, whoops, woops, mistake, wrong, revert, reverse, rewind, cancel, delete, "
    "erase, remove, ignore, backspace, go back, step back, back step, back up, take back, back 1, "
    "back last, scratch, scrap, strike, didnt mean, never mind, nevermind, my bad, ctrl z, get "
    "rid, forget, rub out, scrub, wipe, bin, take it off, cross out, cross off, take off last, "
    "typo, by accident",
    "undo",
    also="last previous 1 entry line thing bit score point go input no i my typed entered put do "
    "did wrote press pressed meant wrongly button out",
)
UNDO_SEVERAL = _cue(
    "undo #, go back #, back # steps, take back last #, delete last #, remove last #, scrap last "
    "#, scratch last #, cancel last #, erase last #",
    "undo {number}",
    also="last entries steps times turns lines things",
)

# Of two cues that both account for a line, the earlier is offered first.
CUES = [
    _cue("undo twice, go back twice", "undo 2"),
    _cue("redo, restore, put back, bring back, undo undo", "redo", also="last entry no"),
    _cue(
        "misdeal, misdealt, mis deal, redeal, re deal, redealing, reshuffle, deal again, bad "
        "deal, dealt wrong, deal wrong, wrong cards, round again, hand again, restart round, "
        "restart hand, void round, void hand, scrap round, scrap hand, redo round, redo hand, "
        "redo deal, replay round, replay hand, round over start, start round over",
        "misdeal",
        also="start play need current deal again",
    ),
    _cue(
        "@ back, back @, returns, returned, rejoin, rejoins, rejoining, @ in again, deal @ in, "
        "count @ in, @ playing again, join @, @ join, @ joins, add @",
        "back {player}",
        also="in again deal put bring came come comes game table welcome playing play wants from "
        "loo toilet kitchen break",
    ),
    _cue(
        "sit out, sits out, sitting out, sat out, sitout, skip, skips, skipping, afk, brb, @ "
        "away, @ break, pause, @ loo, @ toilet, @ bathroom, @ phone, @ not playing round, deal @ "
        "out, count @ out, bench, stepped out, stepping out, without @",
        "sitout {player}",
        also=f"{_AWAY} loo toilet bathroom phone break skip sit sits play carry",
    ),
    _cue(
        "leave, leaves, leaving, left, @ home, @ bed, @ quit, @ quits, @ quitting, remove @, take "
        "@ out game, drop out, drops out, dropped out, dropping out, @ done night, @ had enough, "
        "bye, goodbye, goodnight, @ retires, @ out good, kick, @ has to go, @ had to go",
        "leave {player}",
        "sitout {player}",
        also=f"{_GOING} from out heading headed take remove done work early",
    ),
    _cue(
        "@ out, @ gone, @ off, @ going, drop @, @ not playing",
        "sitout {player}",
        "leave {player}",
        also="take game",
        when=lambda game: game.variant.has_claims,
    ),
    _cue(
        "dealer, deal, deals, dealt, dealing, shuffling, @ shuffles",
        "dealer {player}",
        also="should meant supposed make change set wrong who now no 1 really doing does did go",
    ),
    _cue(
        "* after @, * next to @, * left of @, * behind @",
        "join {newcomer} after {player}",
        also=f"{_NEW} join joins joining add put seat sits sitting deal on",
    ),
    _cue(
        "join, joins, joined, joining, add *, new player, deal * in, count * in, * wants play, * "
        "wants in, * playing too, * playing now, * playing well, * sitting in, * sits in, seat *",
        "join {newcomer}",
        also=f"{_NEW} add deal called",
    ),
    _cue(
        "replace @ *, * replaces @, * replacing @, swap @ *, * instead @, * takes over @, * "
        "taking over @, rename @ *, change @ to *, @ called *, @ name *, * not @, @ should be *, "
        "@ actually *, call @ *, @ spelt *, @ spelled *",
        "replace {player} with {newcomer}",
        also="from name called should spelt spelled playing really change",
    ),
    _cue(
        "seats, seating, order, sitting order",
        "seats {players}",
        also="should goes really clockwise change",
    ),
    _cue(
        "penalty, penalise, penalize, fine, fined",
        "add {player} {worse}",
        also="give gets got takes point points pts add of",
    ),
    _cue(
        "bonus",
        "add {player} {better}",
        also="give gets got point points pts add extra plus game box line",
        when=lambda game: not game.variant.has_claims,
    ),
    _cue(
        "add #, add @ #, handicap, head start, # extra, extra #",
        "add {player} {number}",
        also="give gets point points pts on onto at score",
    ),
    _cue(
        "@ starts #, start @ #, @ start #",
        "add {player} {short_of}",
        also="point points pts on at score should",
    ),
    _cue(
        "deduct, dock, subtract, take # off, take off #, take # from, knock # off, take away #, # "
        "off @, remove # from",
        "add {player} -{number}",
        also="point points pts from away off score as penalty",
    ),
    _cue(
        "next, new hand, new round, new deal, end hand, end round, hand over, round over, hand "
        "done, round done, hand finished, round finished, close round, close hand, pass deal, all "
        "done, done counting, all counted, everything counted, move on",
        "next",
        also="hand round deal new next on done counted everything",
        when=lambda game: game.variant.adds_calls,
    ),
    _cue(
        "# more, another # rounds, another # hands, # extra rounds, # extra hands, add # rounds, "
        "add # hands, extend # rounds",
        "{number} more rounds",
        also="rounds hands play do add on top go game keep going carry another more",
        when=lambda game: game.variant.has_claims,
    ),
    _cue(
        "# more rounds, # more hands, another # rounds, another # hands, # extra rounds, add # "
        "rounds, add # hands",
        "{number} more rounds",
        also="play do add on top go game keep going carry another more",
    ),
    _cue(
        "another round, extra round, 1 more round",
        "1 more round",
        also="play do add",
        when=lambda game: game.over,
    ),
    _cue(
        "this last round, this last hand, this last 1, this final round, stop after this, finish "
        "after this, end after this",
        "rules {this_round} rounds",
        also="make 1",
    ),
    _cue(
        "tiebreak, tiebreaker, tie break, playoff, play off, decider, sudden death, break tie, "
        "settle tie",
        "tiebreak leaders",
        "tiebreak everyone",
        also="play do",
    ),
    _cue(
        "@ won game, @ wins game, game to @",
        "winner {player}",
        also="whole",
        unless=_LESS_THAN_A_GAME,
    ),
    _cue(
        "@ won, @ wins, winner, winners",
        "winner {players}",
        also="who no",
        unless=f"{_LESS_THAN_A_GAME} 1 time go",
        when=lambda game: not game.rules.has_finish,
    ),
    _cue(
        "end, finish, finished, stop, stopping, game over, game done, we done, were done, call it "
        "day, call it night, call it quits, enough, wrap up, pack up, pack in, quit game, "
        "abandon",
        "end",
        also="game here early playing tonight today time it im over",
        unless=_LESS_THAN_A_GAME,
    ),
]

# Each gives rules in words, for this game or for a rematch.
RULE_CUES = [
    _cue("# rounds, # round, # hands, rounds #, after round #", "{number} rounds"),
    _cue(
        "to #, until #, till #, til #, # points, # wins, at #, game is #, limit #, target #",
        "to {number}",
        also="first up points pts someone gets 1",
    ),
    _cue("# cards", "{number} cards", also="deal"),
    _cue("weighted", "weighted", also="scoring"),
    _cue("simple", "simple", also="scoring"),
    _cue(
        "lowest wins, low wins, least wins, fewest wins, lowest best",
        "lowest wins",
        also="score points total",
    ),
    _cue("highest wins, high wins, most wins", "highest wins", also="score points total"),
]
# One of these must come with a rule, or it may be a remark: "that's 3 rounds".
ABOUT_THIS_GAME = word_set("make change set should meant supposed extend shorten cut raise lower")
ABOUT_A_GAME = word_set(
    "play playing game do go going lets first switch use stop finish end only wins rules"
)
WITH_A_RULE = word_set("instead total long time down up shorter longer short quick tonight next")

_AGAIN = (
    "same again go play start game people ppl players lot rules but new another do as before last "
    "next with seats teams"
)
REMATCH = _cue(
    "rematch, new game, another game, next game, 1 more game, fresh game, run it back, play again",
    "rematch",
    also=_AGAIN,
)
REMATCH_WHEN_OVER = _cue(
    "again, another, another 1, same people, same players, replay, best of 3, start over, "
    "start again, restart",
    "rematch",
    also=_AGAIN,
    when=lambda game: game.over,
)

# These change nothing. In a question, one of their phrases is enough.
QUESTIONS = [
    _cue("help, how do, how to, what type, commands, instructions", "help", also="me i need"),
    _cue("tonight, champion, night, evening", "tonight", also="show me results wins"),
    _cue(
        "sheet, scoresheet, scorecard, history, every round, all rounds",
        "sheet",
        also="show me see score",
    ),
    _cue("rules", "rules", also="show me remind"),
    _cue(
        "odds, chance, chances", "odds", also="show me", when=lambda game: game.variant.has_claims
    ),
    _cue("stats, statistics", "stats", also="show me"),
    _cue(
        "standings, scores, score, totals, scoreboard, leaderboard, table, results",
        "score",
        also="show me tell read out current far check see",
    ),
]
