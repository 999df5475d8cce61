"""The games that have usual rules. Another is one more line."""

USUAL_RULES = {
    "Hearts": "to 100, lowest wins, hands total 26",
    "Gin Rummy": "to 100, one scorer",
    "Cribbage": "to 121, as you go",
    "Euchre": "to 10, one scorer",
    "Uno": "to 500, one scorer",
    "Spades": "to 500",
    "Rummy 500": "to 500",
    "Canasta": "to 5,000",
    "Golf": "9 rounds, lowest wins",
    "Skyjo": "to 100, lowest wins",
    "Five Crowns": "11 rounds, lowest wins",
}
SHORT_NAMES = {"Gin": "Gin Rummy", "Crib": "Cribbage"}
