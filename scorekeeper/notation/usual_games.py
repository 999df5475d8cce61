"""The games that have usual rules, and what each of their hands needs."""

USUAL_RULES = {
    "Hearts": "to 100, lowest wins, hands total 26, taking all is a moon",
    "Gin Rummy": "to 100, one scorer, game bonus 100, box bonus 25",
    "Cribbage": "to 121, as you go, skunks",
    "Euchre": "to 10, one scorer",
    "Uno": "to 500, one scorer",
    "Spades": "to 500, contract bids",
    "Oh Hell": "exact bids",
    "Wizard": "exact bids, exact bonus 20, 10 a trick, miss -10, no hook, deck of 60",
    "Rummy": "no finish",
    "Rummy 500": "to 500",
    "Canasta": "to 5,000",
    "Golf": "9 rounds, lowest wins",
    "Skyjo": "to 100, lowest wins",
    "Five Crowns": "11 rounds, lowest wins",
    "Phase 10": "lowest wins, named winner",
    "Go Fish": "named winner",
}
USUALLY_IN_PAIRS = ("Euchre",)  # when four play. A form starts that way.
OTHER_NAMES = {
    "Gin": "Gin Rummy",
    "Crib": "Cribbage",
    "5 Crowns": "Five Crowns",
    "500 Rummy": "Rummy 500",
    "Phase Ten": "Phase 10",
    **dict.fromkeys(["Oh Heck", "Oh Pshaw", "Up and Down the River"], "Oh Hell"),
}


def _pass_in_hearts(number: int, people: int) -> str:
    passes = ("pass left", "pass right", "pass across", "no pass")
    return passes[(number - 1) % 4] if people == 4 else ""


def _cards_in_five_crowns(number: int, _: int) -> str:
    cards = min(number + 2, 13)
    wild = {11: "jack", 12: "queen", 13: "king"}.get(cards, cards)
    return f"{cards} cards, {wild}s are wild"


# What a hand needs, given the round's number and how many are dealt in. It changes no score.
HAND_NOTES = {"Hearts": _pass_in_hearts, "Five Crowns": _cards_in_five_crowns}
