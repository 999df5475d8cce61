"""One turn of Red Dog in words: cards, a word for how it went, or both."""

import re
from enum import Enum, auto

from scorekeeper.game.phrases import counted, listed, quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.declared import Rules
from scorekeeper.game.scoring import Turn
from scorekeeper.game.variants.red_dog.cards import Card, Rank
from scorekeeper.game.variants.red_dog.claims import describe_winning_cards, matches_in
from scorekeeper.game.variants.red_dog.scorings import BEST_TURN
from scorekeeper.game.variants.red_dog.turns import HIT, MISS, CardTurn, with_stated_worth
from scorekeeper.game.variants.red_dog.variant import hand_size
from scorekeeper.notation import card_words, words


class TurnWord(Enum):
    MATCH = auto()
    MISS = auto()
    BEATS = auto()
    BEATEN_BY = auto()


Token = Card | Rank | TurnWord

_WORDS = {
    **dict.fromkeys(words.MATCH, TurnWord.MATCH),
    **dict.fromkeys(words.MISS, TurnWord.MISS),
    **dict.fromkeys(words.BEATS, TurnWord.BEATS),
    **dict.fromkeys(words.BEATEN_BY, TurnWord.BEATEN_BY),
}
_AFTER_A_NAME = _WORDS | dict.fromkeys(words.MATCH_AFTER_A_NAME, TurnWord.MATCH)
_DASH = f"[{''.join(words.DASHES)}]"


def read_worth(typed: str) -> int:
    """Return the points typed for a Red Dog match, as after the "=" in "hit=2".

    Refuse a number that no match is worth.
    """
    worths = [str(points) for points in range(1, BEST_TURN + 1)]
    if (worth := words.plain_digits(typed).strip()) not in worths:
        raise NotUnderstood(f"A match is worth {listed(worths, 'or')}, not {quoted(typed)}.")
    return int(worth)


def is_plain_turn(text: str) -> bool:
    """Return whether a turn's text is free of words like "yes", which could be a player's name."""
    said = card_words.normalise(text).partition("=")[0].replace(",", " ").split()
    last_two, last = " ".join(said[-2:]), "".join(said[-1:])
    word = last_two if last_two in _WORDS else last
    plain = word in (*words.PLAIN_MATCH, *words.PLAIN_MISS)
    return plain or not (word in _WORDS or (last.isdecimal() and len(said) < 3))


def read_turn(text: str, rules: Rules | None, *, after_a_name: bool = False) -> Turn:
    """Return the turn of Red Dog that text such as "8h 10h", "miss" or "hit=2" gives, or refuse it.

    `after_a_name` means that a player's name came first, which also allows "scored" and bare
    points, as in "Bob 1".
    """
    said, has_mark, mark = card_words.normalise(text).partition("=")
    if after_a_name and (figure := re.fullmatch(r"(?:score[ds] )?\+?(\d+)", said.strip())):
        return Turn(read_worth(figure[1])) if int(figure[1]) else MISS
    worth = read_worth(mark) if has_mark else None
    turn = _turn_from_tokens(
        _tokenise(said, _AFTER_A_NAME if after_a_name else _WORDS),
        hand_size(rules.cards if rules else None),
    )
    if worth and not turn.figure:
        raise NotUnderstood("No match scores nothing, so leave out the mark.")
    return with_stated_worth(turn, worth, rules.scoring) if worth and rules else turn


def _tokenise(said: str, vocabulary: dict[str, TurnWord]) -> list[Token]:
    """Split a turn's text, such as "8h beaten by 10", into cards, ranks with no suit, and words
    such as "miss".

    `vocabulary` has the words that are allowed, and any other is refused.
    """
    tokens: list[Token] = []
    for rest in card_words.split_into_runs(re.sub(rf"(?<=[^\s\-]){_DASH}\s*$", " -", said)):
        while rest:
            if (pair := " ".join(rest[:2])) in vocabulary:
                tokens.append(vocabulary[pair])
                del rest[:2]
            elif found := card_words.take_cards(rest):
                tokens += found
            elif rest[0] in vocabulary:
                dash_between = rest[0] in words.DASHES and len(tokens) == 1 and len(rest) == 2
                tokens.append(TurnWord.BEATEN_BY if dash_between else vocabulary[rest[0]])
                del rest[0]
            elif rest == ["0"] and tokens:
                tokens.append(TurnWord.MISS)
                del rest[0]
            elif (rank := card_words.rank_of(rest[0])) and (
                tokens or set(rest[1:2]) & {*words.BEATS}
            ):
                tokens.append(rank)
                del rest[0]
            else:
                raise card_words.explain_bad_card(rest)
    return tokens


def _turn_from_tokens(tokens: list[Token], hand: int) -> Turn:
    """Return the turn of Red Dog that a list of cards and words such as "hit" describes, or refuse
    it.

    `hand` is the number of cards in a whole hand, in case the player showed them all.
    """
    match tokens:
        case [TurnWord.MATCH]:
            return HIT
        case [TurnWord.MISS]:
            return MISS
        case [Card() as target, TurnWord.MATCH | TurnWord.MISS as word]:
            return CardTurn(int(word is TurnWord.MATCH), target)
        case (
            [Card() as target, Card() | Rank() as shown]
            | [Card() as target, Card() | Rank() as shown, TurnWord.MATCH]
            | [Card() as target, TurnWord.BEATEN_BY, Card() | Rank() as shown]
            | [Card() | Rank() as shown, TurnWord.BEATS, Card() as target]
        ):
            return CardTurn(1, target, *card_words.with_suits([shown], target.suit))
        case [Card() as target]:
            raise NotUnderstood(
                f"Add the card shown against {target}, or a word for how it went. "
                f"{describe_winning_cards(target)}"
            )
        case [Card() as target, *rest] if shown_hand := _hand_shown(rest):
            return _judge_hand(target, shown_hand, hand, called_a_miss=TurnWord.MISS in rest)
    raise NotUnderstood("A turn is the target first, and then the card shown or how it went.")


def _hand_shown(tokens: list[Token]) -> list[Card]:
    """Return the cards, if the tokens are only cards with at most a "miss" at one end."""
    held = [token for token in tokens if isinstance(token, Card)]
    return held if tokens in (held, [TurnWord.MISS, *held], [*held, TurnWord.MISS]) else []


def _judge_hand(target: Card, hand: list[Card], size: int, *, called_a_miss: bool) -> Turn:
    """Return the turn of a player who showed their whole hand: a match if any card beats the
    target.

    Refuse a hand that does not have `size` cards, or that holds a match but was `called_a_miss`.
    """
    if len(hand) != size:
        raise NotUnderstood(
            f"That is {counted(len(hand), 'card')} after the target. "
            f"Give one card that is claimed as a match, or the whole hand of {size}."
        )
    if twice := [card for card in dict.fromkeys(hand) if [target, *hand].count(card) > 1]:
        raise NotAllowed(f"{listed(twice)} can't appear twice. Check the cards.")
    winners = matches_in(hand, target)
    if winners and called_a_miss:
        raise NotAllowed(
            f"That hand does hold a match: {winners[0]} beats {target}.",
            remedy="Enter those two cards to record it.",
        )
    return CardTurn(1, target, winners[0]) if winners else CardTurn(0, target)
