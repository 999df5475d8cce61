"""The words that hint at an entry. To teach the offers a word, add it here."""

from enum import Enum, auto
from typing import NamedTuple


class Cue(NamedTuple):
    """The words of a phrase may come anywhere in a line. A line's {slots} say what it needs."""

    phrases: list[list[str]]
    lines: tuple[str, ...]


def _cue(phrases: str, *lines: str) -> Cue:
    return Cue([phrase.split() for phrase in phrases.split(", ")], lines)


# Of two that explain as much of a line, the earlier is offered first.
CUES = [
    _cue(
        "undo, oops, oop, whoops, woops, mistake, wrong, revert, reverse, rewind, cancel, delete, "
        "erase, ignore, backspace, go back, step back, back up, take back, back last, back one, "
        "scratch, scrap, strike, remove last, didnt mean, never mind, nevermind, my bad, ctrl z",
        "undo {number}",
        "undo",
    ),
    _cue("redo, restore, put back, undo undo", "redo {number}", "redo"),
    _cue(
        "misdeal, misdealt, mis deal, redeal, re deal, reshuffle, deal again, bad deal, "
        "dealt wrong, deal wrong, wrong cards, many cards, round again, hand again, "
        "restart round, restart hand, void, scrap round, scrap hand, cancel round, redo round, "
        "redo hand, redo deal",
        "misdeal",
    ),
    _cue(
        "back, returns, returned, rejoin, rejoins, join, joins, in again, deal in, deal back in, "
        "count in, playing again, dealer, add",
        "back {player}",
    ),
    _cue(
        "sitout, sit out, sits out, sitting out, sat out, skip, skips, skipping, afk, brb, away, "
        "break, pause, out, loo, toilet, bathroom, phone, not playing, deal out, bench, "
        "miss this, sit this",
        "sitout {player}",
        "leave {player}",
    ),
    _cue(
        "leave, leaves, leaving, left, gone, go home, going home, went home, going, went, bed, "
        "quit, quits, quitting, remove, delete, drop, drops, dropped, drop out, drops out, "
        "dropping out, take out, kick, done, enough, bye, is off, has to go, retires, out good",
        "leave {player}",
        "sitout {player}",
    ),
    _cue(
        "dealer, deal, deals, dealt, dealing, turn deal, wrong dealer, shuffling", "dealer {player}"
    ),
    _cue(
        "join, joins, joined, joining, add, new, player, new player, add player, deal in, "
        "count in, in, play, plays, playing, arrived, here, seat, sits, sat, sitting, welcome",
        "join {newcomer}",
    ),
    _cue("after, next to, left of, beside, behind", "join {newcomer} after {player}"),
    _cue(
        "replace, replaces, swap, instead, takes over, taking over, rename, called, name, actually",
        "replace {player} with {newcomer}",
    ),
    _cue("seats, seating, order, sitting", "seats {players}"),
    _cue(
        "penalty, penalise, penalize, fine, fined", "add {player} {worse}", "add {player} {better}"
    ),
    _cue("bonus, reward", "add {player} {better}", "add {player} {worse}"),
    _cue("add, extra, handicap, start, starts, starting", "add {player} {number}"),
    _cue(
        "deduct, dock, subtract, take off, take from, knock off, take away",
        "add {player} -{number}",
    ),
    _cue(
        "next, new hand, next hand, new round, next round, new deal, next deal, end hand, "
        "end round, hand over, round over, hand done, round done, hand finished, round finished, "
        "close round, pass deal",
        "next",
        "{nobody}",
    ),
    _cue(
        "more, another, extra, extend, add rounds, add round",
        "{number} more rounds",
        "rules {then_stop} rounds",
    ),
    _cue("another round, extra round, another hand, play on, keep going", "{one_more}"),
    _cue("last round, final round, last hand, last one, stop after", "rules {this_one} rounds"),
    _cue("stop after more, more then stop", "rules {then_stop} rounds"),
    _cue("rounds, hands, rounds only, stop after, stop after round", "rules {number} rounds"),
    _cue(
        "to, first to, play to, up to, target, until, till, wins, finish at, limit",
        "rules to {number}",
    ),
    _cue("cards, cards each", "rules {number} cards"),
    _cue("weighted, weights", "weighted"),
    _cue("simple", "simple"),
    _cue("lowest, low wins, least, fewest", "lowest wins"),
    _cue("highest, high wins", "highest wins"),
    _cue(
        "tiebreak, tiebreaker, tie break, playoff, play off, decider, sudden death",
        "tiebreak leaders",
        "tiebreak everyone",
    ),
    _cue(
        "rematch, again, another game, new game, next game, restart, start over", "rematch", "new"
    ),
    _cue(
        "end, finish, finished, stop, game over, done, call it, thats it, thats all, enough, "
        "wrap up, pack up, end game, quit game",
        "end",
    ),
]
# These change nothing, and give way to any entry that explains as much.
QUESTIONS = [
    _cue("standings, scores, score, whats score, show score, totals, scoreboard, winning", "score"),
    _cue("sheet, scoresheet, history, log", "sheet"),
    _cue("tonight, champion, won night, winning night, winning tonight", "tonight"),
    *(_cue(word, word) for word in ("help", "quit", "rules", "odds", "games", "stats")),
]


class Sign(Enum):
    """What a word says about who got what."""

    HIT = auto()
    GOT = auto()  # a hit, unless the line is about something else
    MISS = auto()
    LESS = auto()
    MOON = auto()  # nothing for this player, and a whole hand's points for each of the others
    NOT = auto()
    ALL = auto()
    NONE = auto()
    REST = auto()
    NO_OTHERS = auto()
    BUT = auto()
    ONLY = auto()
    AGAINST = auto()  # between the card shown and the target
    AMEND = auto()
    HEDGE = auto()  # It may not have happened, or not to whoever is named.
    FILLER = auto()


_SIGNS = {
    Sign.HIT: "hit, hits, match, matches, matched, score, scores, scored, scorer, scorers, point, "
    "points, pt, pts, yes, yep, yup, yeah, y, won, win, wins, winner, winners, got it, made it, "
    "has it, had it, nailed, success, tick, bingo, higher, pegs, pegged, took it",
    Sign.GOT: "got, get, gets, has, had, have, did, does, made, make, makes, took, takes, give, "
    "gives, went out, goes out, plus",
    Sign.MISS: "miss, misses, missed, no, nope, nah, n, nothing, nil, zero, zeros, zeroes, zip, "
    "zilch, nada, nowt, blank, blanks, blanked, fail, fails, failed, pass, passes, passed, bust, "
    "unlucky, bad luck, too low, lower, wrong suit, clean, x, duck",
    Sign.LESS: "take, off, remove, delete, undo, cancel, minus, less, lose, loses, lost, down, "
    "deduct, subtract, negative",
    Sign.MOON: "moon, mooned",
    Sign.NOT: "not, didnt, doesnt, dont, couldnt, cant, cannot, hasnt, hadnt, havent, isnt, wasnt, "
    "shouldnt, wont, never, did not, does not, has not",
    Sign.ALL: "all, everyone, everybody, every one, all four, all three, all round, all around, "
    "whole table, each, sweep, for anyone, for anybody",
    Sign.NONE: "nobody, noone, no one, no 1, none, no body, no scorers, no winners, draw",
    Sign.REST: "rest, others, other two, other three, everyone else, everybody else, all else",
    Sign.NO_OTHERS: "nobody else, no one else, noone else",
    Sign.BUT: "but, except, apart, bar, besides, other than, without",
    Sign.ONLY: "only, just, only one, alone",
    Sign.AGAINST: "beat, beats, on, over, against, topped, tops",
    Sign.AMEND: "actually, sorry, oops, wait, correction, correct, fix, change, amend, edit, "
    "that was, forgot, should, meant, too, also, as well, really, wrong, mistake",
    Sign.HEDGE: "maybe, might, may, almost, nearly, always, usually, if, bet, need, needs, soon, "
    "later, says, come on, watching, is too many, someone, somebody, gonna, will, would, hope, "
    "probably, perhaps, wish, not sure, or, better, euchred",
    Sign.FILLER: "a, an, the, and, &, to, for, of, in, at, it, its, is, was, were, are, be, been, "
    "that, thats, this, there, then, so, with, by, from, as, i, me, my, we, us, our, you, he, she, "
    "they, him, her, his, their, them, hes, shes, ok, okay, oh, um, er, please, pls, thanks, now, "
    "time, turn, go, round, hand, game, card, entry, both, any, up, put, mark, record, set, lets, "
    "let, can, want, wants, like, bit, while, night, luck, vs, v, target, showed, shows, played, "
    "plays, after, next, same, this one, that one, this time, this round, this hand, "
    "shot, shoots, all mine, all my",
}
SIGNS = {phrase: sign for sign, phrases in _SIGNS.items() for phrase in phrases.split(", ")}
