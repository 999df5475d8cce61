"""One turn of Red Dog in words: cards, a word for how it went, or both."""

import re
from enum import Enum, auto

from scorekeeper.game.phrases import counted, listed, quoted
from scorekeeper.game.reddog.cards import Card, Rank
from scorekeeper.game.reddog.claims import describe_winning_cards, matches_in
from scorekeeper.game.reddog.scorings import BEST_TURN
from scorekeeper.game.reddog.variant import HIT, MISS, CardTurn, hand_size, with_stated_worth
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from scorekeeper.game.rules.declared import Rules
from scorekeeper.game.scoring import Turn
from scorekeeper.notation import card_words, words


class Word(Enum):
    MATCH = auto()
    MISS = auto()
    BEATS = auto()
    BEATEN_BY = auto()


Token = Card | Rank | Word

_WORDS = {
    **dict.fromkeys(words.MATCH, Word.MATCH),
    **dict.fromkeys(words.MISS, Word.MISS),
    **dict.fromkeys(words.BEATS, Word.BEATS),
    **dict.fromkeys(words.BEATEN_BY, Word.BEATEN_BY),
}
_AFTER_A_NAME = _WORDS | dict.fromkeys(words.MATCH_AFTER_A_NAME, Word.MATCH)
_DASH = f"[{''.join(words.DASHES)}]"


def read_worth(typed: str) -> int:
    worths = [str(points) for points in range(1, BEST_TURN + 1)]
    if (worth := words.figures(typed).strip()) not in worths:
        raise NotUnderstood(f"A match is worth {listed(worths, 'or')}, not {quoted(typed)}.")
    return int(worth)


def is_plain(text: str) -> bool:
    """Whether it has none of the spoken words, which give way to a player's name."""
    said = card_words.plain(text).partition("=")[0].replace(",", " ").split()
    last_two, last = " ".join(said[-2:]), "".join(said[-1:])
    word = last_two if last_two in _WORDS else last
    plain = word in (*words.PLAIN_MATCH, *words.PLAIN_MISS)
    return plain or not (word in _WORDS or (last.isdecimal() and len(said) < 3))


def read_turn(text: str, rules: Rules | None, *, after_a_name: bool = False) -> Turn:
    said, has_mark, mark = card_words.plain(text).partition("=")
    if after_a_name and (figure := re.fullmatch(r"(?:score[ds] )?\+?(\d+)", said.strip())):
        return Turn(read_worth(figure[1])) if int(figure[1]) else MISS
    worth = read_worth(mark) if has_mark else None
    turn = _turn_from(
        _tokens(said, _AFTER_A_NAME if after_a_name else _WORDS),
        hand_size(rules.cards if rules else None),
    )
    if worth and not turn.figure:
        raise NotUnderstood("No match scores nothing, so leave out the mark.")
    return with_stated_worth(turn, worth, rules.scoring) if worth and rules else turn


def _tokens(said: str, vocabulary: dict[str, Word]) -> list[Token]:
    tokens: list[Token] = []
    for rest in card_words.stretches(re.sub(rf"(?<=[^\s\-]){_DASH}\s*$", " -", said)):
        while rest:
            if (pair := " ".join(rest[:2])) in vocabulary:
                tokens.append(vocabulary[pair])
                del rest[:2]
            elif found := card_words.take_cards(rest):
                tokens += found
            elif rest[0] in vocabulary:
                dash_between = rest[0] in words.DASHES and len(tokens) == 1 and len(rest) == 2
                tokens.append(Word.BEATEN_BY if dash_between else vocabulary[rest[0]])
                del rest[0]
            elif rest == ["0"] and tokens:
                tokens.append(Word.MISS)
                del rest[0]
            elif (rank := card_words.rank_of(rest[0])) and (
                tokens or set(rest[1:2]) & {*words.BEATS}
            ):
                tokens.append(rank)
                del rest[0]
            else:
                raise card_words.not_a_card(rest)
    return tokens


def _turn_from(tokens: list[Token], hand: int) -> Turn:
    match tokens:
        case [Word.MATCH]:
            return HIT
        case [Word.MISS]:
            return MISS
        case [Card() as target, Word.MATCH | Word.MISS as word]:
            return CardTurn(int(word is Word.MATCH), target)
        case (
            [Card() as target, Card() | Rank() as shown]
            | [Card() as target, Card() | Rank() as shown, Word.MATCH]
            | [Card() as target, Word.BEATEN_BY, Card() | Rank() as shown]
            | [Card() | Rank() as shown, Word.BEATS, Card() as target]
        ):
            return CardTurn(1, target, *card_words.with_suits([shown], target.suit))
        case [Card() as target]:
            raise NotUnderstood(
                f"Add the card shown against {target}, or a word for how it went. "
                f"{describe_winning_cards(target)}"
            )
        case [Card() as target, *rest] if shown_hand := _hand(rest):
            return _judged(target, shown_hand, hand, called_a_miss=Word.MISS in rest)
    raise NotUnderstood("A turn is the target first, and then the card shown or how it went.")


def _hand(tokens: list[Token]) -> list[Card]:
    held = [token for token in tokens if isinstance(token, Card)]
    return held if tokens in (held, [Word.MISS, *held], [*held, Word.MISS]) else []


def _judged(target: Card, hand: list[Card], size: int, *, called_a_miss: bool) -> Turn:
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


def write_turn(turn: Turn) -> str:
    if not isinstance(turn, CardTurn):
        return {0: "miss", 1: "hit"}.get(turn.figure, f"hit={turn.figure}")
    if turn.card:
        return f"{turn.target.code} vs {turn.card.code}"
    return f"{turn.target.code} {'hit' if turn.figure else 'miss'}"
