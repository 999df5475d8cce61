"""Cards as people write them: 10h, H10, 10♥, ten of hearts."""

import re
import unicodedata
from collections.abc import Sequence

from scorekeeper.game.names import SHAPERS
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.game.variants.red_dog.cards import DECK, Card, Rank, Suit
from scorekeeper.notation.words import BEATS, Unrecognised

_SHORT_RANKS = {rank.symbol.lower(): rank for rank in Rank} | {"t": Rank.TEN}
_RANKS = (
    _SHORT_RANKS
    | {rank.name.lower(): rank for rank in Rank}
    | {"deuce": Rank.TWO, "trey": Rank.THREE, "knave": Rank.JACK}
)
_SYMBOLS = {Suit.CLUB: "♣♧", Suit.DIAMOND: "♦♢", Suit.HEART: "♥♡❤", Suit.SPADE: "♠♤"}
_SUITS = {
    spelling: suit
    for suit in Suit
    for spelling in (suit.lower(), suit.name.lower(), f"{suit.name.lower()}s", *_SYMBOLS[suit])
}
_ONE_WORD = {
    spelling: Card(_RANKS[rank], _SUITS[suit])
    for rank in _RANKS
    for suit in _SUITS
    if rank in _SHORT_RANKS or not suit.isascii()  # or "kings" would be the king of spades
    for spelling in (rank + suit, suit + rank)
}


def _unicode_character(card: Card) -> str:
    """Return the card's own Unicode character. Each suit starts with its ace, and has a knight."""
    position = {Rank.ACE: 1, Rank.QUEEN: 13, Rank.KING: 14}.get(card.rank, card.rank.value)
    return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + position)


_SPELLED_OUT = str.maketrans(
    {_unicode_character(card): f" {card.code} " for card in DECK} | dict.fromkeys(SHAPERS, "")
)
_LOOK_ALIKES = str.maketrans("асднјкѕтαηκτ", "acdhjkstahkt")
_BETWEEN_CARDS = re.compile(r"[,、]|(?<!\S)(?:versus|vs\.?|v\.?)(?!\S)")


class NotACard(Unrecognised):
    """A word that is nothing like a card, as opposed to a card with a slip in it."""

    def __init__(self, word: str, advice: str) -> None:
        super().__init__(f"{quoted(word)} is not a card. {advice}")
        self.word = word


def normalise(text: str) -> str:
    """Return the text in lower case, with playing-card characters spelled out."""
    return unicodedata.normalize("NFKC", text.translate(_SPELLED_OUT)).lower()


def split_into_runs(text: str) -> list[list[str]]:
    """Split text at commas and "vs", and return each piece as a list of words without "the" and
    "of".

    So "the 8 of hearts vs 10h" gives [["8", "hearts"], ["10h"]].
    """
    return [
        [word for word in stretch.split() if word not in ("the", "of")]
        for stretch in _BETWEEN_CARDS.split(normalise(text))
    ]


def take_cards(words: list[str]) -> list[Card | Rank]:
    """Remove the first card from the front of `words` and return it in a list, which is empty if
    they start with no card.

    A word such as "8h10" gives two items: the card 8H, and the rank 10.
    """
    first, second = words[0], "".join(words[1:2])
    if first in _ONE_WORD:
        return [_ONE_WORD[words.pop(0)]]
    for rank, suit in (first, second), (second, first):
        if rank in _RANKS and suit in _SUITS:
            del words[:2]
            return [Card(_RANKS[rank], _SUITS[suit])]
    for cut in range(2, min(len(first), 4)):
        target, rest = _ONE_WORD.get(first[:cut]), first[cut:]
        rest = rest[1:] if rest[0] in "/-–" else rest
        if target and (shown := _ONE_WORD.get(rest) or _SHORT_RANKS.get(rest)):
            del words[0]
            return [target, shown]
    return []


def rank_of(word: str) -> Rank | None:
    return _RANKS.get(word)


def with_suits(cards: Sequence[Card | Rank], suit: Suit) -> list[Card]:
    return [card if isinstance(card, Card) else Card(card, suit) for card in cards]


def read_cards(text: str) -> list[Card]:
    """Return every card in the text, or refuse a word that is not one."""
    cards: list[Card] = []
    for words in split_into_runs(text):
        while words:
            match take_cards(words):
                case [Card() as card, *more]:
                    cards += with_suits([card, *more], card.suit)
                case _:
                    raise explain_bad_card(words)
    return cards


def cards_among(text: str) -> list[Card]:
    """Return the cards in a sentence, target first, ignoring its other words."""
    cards: list[Card] = []
    shown_first = False
    for words in split_into_runs(re.sub(r"[?!.]", " ", text)):
        while words:
            english = words[0] in ("as", "ask", "asks", "ah", "ha")
            match take_cards(words):
                case [Card() as card, *more] if not english or cards or len(words) < 3:
                    cards += with_suits([card, *more], card.suit)
                case []:
                    if words.pop(0) in ("beat", *BEATS) and cards:
                        shown_first = True
    return [cards[-1], *cards[:-1]] if shown_first else cards


def read_card(text: str) -> Card:
    """Return the one card that the text names, or refuse it."""
    match read_cards(text):
        case [card]:
            return card
    raise NotUnderstood(f"{quoted(text)} is not one card. Write it like 8H or 10♥.")


def lone_card(text: str) -> Card | None:
    """Return the card if the text is exactly one card, and otherwise None."""
    try:
        return read_card(text)
    except NotUnderstood:
        return None


def read_claim(text: str) -> tuple[Card, list[Card]]:
    """Return the target in the text, and the card or whole hand that is shown against it."""
    match read_cards(text):
        case [target, *hand] if hand:
            return target, hand
    raise NotUnderstood("Give the target and then the card shown, like 8H vs 10H.")


def explain_bad_card(words: Sequence[str]) -> NotUnderstood:
    """Return the refusal for words that should have started with a card."""
    first, second = words[0], "".join(words[1:2])
    if second in _SUITS and (first.isdecimal() or first == "one"):
        return _explain_bad_word(first.replace("one", "1") + second)
    return _explain_bad_word(first)


def _explain_bad_word(word: str) -> NotUnderstood:
    """Return a refusal that says why this word is not a card, and what may have been meant."""
    typed = quoted(word)
    if word in _RANKS:
        example = _RANKS[word].symbol
        return NotUnderstood(f"{typed} needs a suit: C, D, H or S, as in {example}H.")
    if word in _SUITS:
        return NotUnderstood(f"{typed} needs a rank, as in 8{_SUITS[word]}.")
    if word.startswith("joker") or "JOKER" in unicodedata.name(word[0], ""):
        return NotUnderstood("Red Dog has no jokers. Take them out and turn up another card.")
    if "KNIGHT" in unicodedata.name(word[0], ""):
        return NotUnderstood(f"{typed} is a knight, which is not in the deck. Use J or Q.")
    if meant := _ONE_WORD.get(word.translate(_LOOK_ALIKES)):
        letter = next(letter for letter in word if ord(letter) in _LOOK_ALIKES)
        name = unicodedata.name(letter).title().replace(" Small Letter", " letter")
        return NotUnderstood(f"{typed} has the {name} in it. Did you mean {meant.code}?")
    if slip := re.fullmatch(r"(\D*)(1o|\d+)(\D*)", word):
        return _explain_bad_rank_or_suit(word, rank=slip[2], suit=slip[1] + slip[3])
    if len(word) == 2 and word[0] in _RANKS and not word.isalpha():
        return _explain_bad_rank_or_suit(word, rank=word[0], suit=word[1])
    return NotACard(word, "Write the rank and the suit, like 8H or 10♥.")


def _explain_bad_rank_or_suit(word: str, rank: str, suit: str) -> NotUnderstood:
    """Return the refusal for a word that looks like a card, but has no such rank or suit."""
    typed = quoted(word)
    if suit not in _SUITS:
        if rank in _RANKS and len(suit) == 1:
            return NotUnderstood(f"{typed} has no such suit. The suits are C, D, H and S.")
        return NotACard(word, "Write each like 8H, with a space between them.")
    letter = _SUITS[suit]
    if rank == "1":
        return Ambiguous(f"Is {typed} an ace or a ten? Type A{letter} or 10{letter}.")
    if rank in ("0", "1o"):
        return NotUnderstood(f"{typed} is not a card. Did you mean 10{letter}?")
    return NotUnderstood(f"{typed} has no such rank. The ranks are 2 to 10, J, Q, K and A.")
