"""The words that say who got what. To teach the offers one, add it here.

A word that is not here is unknown, and a line with an unknown word in it gets no offer. So a word
is filler only if leaving it out can't change what a line means. Numbers are written as digits.
"""

from enum import Enum, auto

from scorekeeper.game.variants.variant import Step


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


class Sign(Enum):
    """What a word or a phrase says."""

    YES = auto()  # a match in Red Dog
    SCORED = auto()  # a match, unless a number or a negative is with it
    GOT = auto()  # says nothing without more
    SHOWED = auto()  # a card
    BEAT = auto()
    BEATEN_BY = auto()
    AGAINST = auto()  # comes before the target
    MISS = auto()
    LOST = auto()
    NOTHING = auto()  # the number 0
    NOT = auto()
    MINUS = auto()
    TAKE_OFF = auto()
    IN_ALL = auto()  # The number has any bonus in it already.
    LEFT_WITH = auto()  # The number is what the loser held.
    BONUS = auto()
    ALL = auto()
    NOBODY = auto()
    NEITHER = auto()
    REST = auto()
    NO_OTHERS = auto()
    ONLY = auto()
    BUT = auto()
    AMEND = auto()  # What is on the sheet is wrong.
    ALSO = auto()  # The sheet lacks something.
    MOVE = auto()
    SWAP = auto()
    THIS_ROUND = auto()
    BREAK = auto()  # between two parts of a line
    FILLER = auto()
    NOT_YET = auto()  # It has not happened. No guess accounts for this.


_PHRASES = {
    Sign.YES: "hit, hits, a hit, match, matches, matched, yes, yep, yup, yeah, aye, y, success, "
    "tick, bingo, got it, gets it, did it, made it, makes it, has it, had it, won it, wins it, "
    "took it, takes it, nailed it, got hers, got his, got theirs, won that 1, wins that 1, won "
    "this 1, wins this 1, higher, higher card, ✓, ✔, ✅, 👍, do it, managed it, manage it, nabbed "
    "it, bagged it, smashed it, sure did",
    Sign.SCORED: "score, scores, scored, scorer, scorers, point, points, pt, pts, got, gets, did, "
    "any, anything",
    Sign.GOT: "=, get, has, had, have, having, does, made, make, makes, took, take, takes, give, "
    "gives, won, win, wins, winner, winners, went out, goes out, plus, add, pegs, pegged, peg, "
    "put, put down, down for, mark, mark down, record, write, write down, enter, chalk, chalk up, "
    "up for, stick, earns, earned, collects, picked up, picks up, managed, racked up, ended up "
    "with, ended with, goes to, go to, went to, in the crib, in crib, in the box, in her crib, in "
    "his crib, in their crib, crib, gained, gains, bagged, nabbed, ate, came to, comes to, "
    "counted, knocked for, knocks for, knocked and got, knocked and won, knocked and scored, out "
    "for, finished with, give to, award, credit, log, stick down, pop",
    Sign.SHOWED: "showed, shows, played, plays, turned up, target",
    Sign.BEAT: "beat, beats, topped, tops, top",
    Sign.BEATEN_BY: "beaten by, beaten with, topped by, beat it with, beats it with, topped it "
    "with",
    Sign.AGAINST: "on, over, against, vs, v",
    Sign.MISS: "miss, misses, missed, no, nope, nah, n, fail, fails, failed, pass, passes, "
    "passed, bust, no luck, no good, no joy, no dice, no go, no match, no hit, no higher, no "
    "higher card, nothing higher, nothing to beat, too low, wrong suit, x, ✗, ❌, 👎",
    Sign.LOST: "lost, loses, missed out",
    Sign.NOTHING: "nothing, nil, zeros, zeroes, zip, zilch, nada, nowt, nought, none, blank, "
    "blanks, blanked, clean, duck, no point, no points, no score, not a thing, sod all, nil "
    "points",
    Sign.NOT: "not, didnt, doesnt, dont, couldnt, cant, cannot, hasnt, hadnt, havent, isnt, "
    "wasnt, werent, shouldnt, never, no have, could not, can not, instead of, rather than, failed "
    "to, unable to, did not, does not, not able to, wasnt able to",
    Sign.MINUS: "minus, negative",
    Sign.TAKE_OFF: "off, away, away from, remove, delete, cancel, scrap, scratch, deduct, dock, "
    "get rid of, wipe, erase, strike, scrub",
    Sign.IN_ALL: "in all, in total, altogether, all in, including the bonus, including bonus, "
    "with the bonus, with bonus",
    Sign.LEFT_WITH: "left, deadwood, caught, holding, held, stuck with",
    Sign.BONUS: "bonus, penalty",
    Sign.ALL: "all, everyone, everybody, every 1, all of us, we all, all 4 of us, all 3 of us, "
    "all round, all around, whole table, the lot, clean sweep",
    Sign.NOBODY: "nobody, noone, no 1, no body, none of us, none of them, none scored, no "
    "scorers, no winner, no winners, draw, drawn, a wash, dead hand, for anyone, for anybody",
    Sign.NEITHER: "neither, nor",
    Sign.REST: "rest, rest of us, others, other 2, other 3, other 4, everyone else, everybody "
    "else, all the rest, all the others, all others, all else",
    Sign.NO_OTHERS: "nobody else, no 1 else, noone else",
    Sign.ONLY: "only, just, the only 1, the only 1 to, the only 1 who, the only ones, the only "
    "ones to, the only ones who",
    Sign.BUT: "but, except, apart from, bar, other than",
    Sign.AMEND: "actually, sorry, oops, whoops, wait, no wait, no sorry, oh wait, oh sorry, hang "
    "on, hold on, correction, correct, fix, change, amend, edit, update, should, shouldve, meant, "
    "i meant, i mean, supposed, really, mistake, my mistake, my bad, typo, instead, after all, "
    "wrong, miscounted, recount, recounted, typed, entered, by mistake, error, thats wrong, needs "
    "to be, ought",
    Sign.ALSO: "too, also, as well, forgot, i forgot, we forgot, oh and, another, more, you "
    "missed, aswell, u forgot, missed off, left off",
    Sign.MOVE: "move, transfer, shift, from, over to, belongs, belonged",
    Sign.SWAP: "swap, switch, swapped, wrong way round, other way round, wrong way around, other "
    "way around, reversed, switched, mixed up, backwards",
    Sign.THIS_ROUND: "this round, this hand, this time, this go, this turn, this deal, on this "
    "round, on this hand, just now",
    Sign.BREAK: ",",
    Sign.FILLER: "a, an, the, and, &, to, for, of, in, it, its, is, was, were, are, be, been, "
    "that, thats, this, there, so, with, by, then, now, ok, okay, um, er, please, pls, plz, you, "
    "he, she, him, her, his, hes, shes, they, them, their, 's, both, each, apiece, team, side, "
    "round, hand, turn, that 1, this 1, that time, u, lol, haha, ha, yay, wow, phew, alright, "
    "finally, sadly, unfortunately, dear, love, that last, as a, own",
    Sign.NOT_YET: "to win, to go, to score, to beat, to get, to play, to make, has to, have to, "
    "got to, yes please",
}
SIGNS = {phrase: sign for sign, phrases in _PHRASES.items() for phrase in phrases.split(", ")}

# Words of arithmetic, comparison, cause or denial. A guess must make use of each one.
NEVER_FILLER = word_set("add plus minus negative more another by so makes now not =")
# In a game of bids, these say which of the two a number is.
STEP_WORDS = {
    Step.BIDS: word_set("bid bids bidding going goes says said calls called wants blind"),
    Step.TRICKS: word_set("took takes taken got gets won made trick tricks"),
}

# Only these misses can be denied. In "nah, Tom can't" the two negatives agree.
VERBS_OF_MISSING = word_set("miss misses missed fail fails failed pass passes passed")

# A line that starts with one of these, or has one of the second lot anywhere, may be a question.
STARTS_A_QUESTION = word_set(
    "is isnt are arent was wasnt were do does doesnt did didnt has hasnt have can could should "
    "shall will would who whos when whens where wheres which"
)
ASKS = frozenset(["what", "whats", "whose", "why", "how", "hows"])
