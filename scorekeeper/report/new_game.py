"""What is said when a game starts: its players and rules, and any advice about them."""

from collections.abc import Mapping
from contextlib import suppress

from scorekeeper.game.names import Players, with_verb
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.rule_kinds import Values, Wording
from scorekeeper.game.rules.declared import Rules
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.lines import read_entry
from scorekeeper.notation.players import write_new_name
from scorekeeper.notation.rule_words import usual_game_name, usual_rules, write_rule_values
from scorekeeper.report.examples import examples
from scorekeeper.report.position import describe_rules, describe_the_deal, roll_call
from scorekeeper.report.sentences import Line, Tone, offering
from scorekeeper.storage.gamefile import Stored


def announce_new_game(
    stored: Stored,
    set_aside: str | None,
    last: Rules | None = None,
    near_names: Mapping[str, str] = {},
    house_rules: Wording | None = None,
) -> list[Line]:
    """Return the lines that announce a new game: its players, rules and dealer.

    `set_aside` is the id of an unfinished game that was current. In a rematch, `last` is the rules
    that the last game began with. `near_names` are new names that may be slips for known ones.
    `house_rules` are those of the last such game.
    """
    game = stored.game
    players, rules, dealer = game.setup.players, game.rules, game.current().dealt_by
    lines = [
        Line(f"Game {stored.id}, {roll_call(players)}.", Tone.HEADING),
        Line(describe_rules(rules)),
    ]
    lines += warn_of_changed_rules(rules, last)
    if len(game.asking.names) == 1:
        lines.append(Line(f"{dealer} deals. {with_verb(game.asking.names, 'plays')} first."))
        if last is None:
            lines += _warn_of_game_as_player(players)
    else:
        line, purpose = next(iter(examples(game).items()))
        lines.append(Line(f'Type something like "{line}", {purpose}.', Tone.TYPING))
        lines.append(Line(f"{describe_the_deal(game)}.", Tone.POSITION))
    lines += advice_for_table(game)
    lines += offer_house_rules(house_rules, game) + offer_known_names(near_names)
    if set_aside:
        kept = f'Game {set_aside} is kept: "scorekeeper resume {set_aside}" goes back to it.'
        lines.append(Line(kept, Tone.TYPING))
    return lines


def offer_house_rules(house_rules: Wording | None, game: Game) -> list[Line]:
    """Return an offer of the last such game's rules, if this one can be changed to them."""
    if house_rules:
        with suppress(Refusal):
            read_entry(line := f"rules {house_rules.words}", game)
            return [offering(f"To play as last time ({house_rules.meaning})", line)]
    return []


def offer_known_names(near_names: Mapping[str, str]) -> list[Line]:
    """Return an offer to replace each new name with the known one that it may be a
    misspelling of.
    """
    return [
        offering(
            f"{new} is new, and {known} has played before. If they are one person",
            f"replace {new} with {write_new_name(known)}",
        )
        for new, known in near_names.items()
    ]


def _warn_of_game_as_player(players: Players) -> list[Line]:
    """Return a warning if a player's name has a card game's in it, as after "Ann Bob Hearts"."""
    for player in players:
        first_word, _, other_words = player.partition(" ")
        for part in player, other_words, first_word:
            if game := usual_game_name(part):
                remedy = f'To play {game}, start again with just the names, then "rules {game}".'
                warning = f"This is Red Dog, with a player called {player}. {remedy}"
                return [Line(warning, Tone.TYPING)]
    return []


def rule_hints(asked: Values, rules: Rules) -> list[Line]:
    """Return an offer of "lowest wins", if an unknown card game was named with no word on that.

    `asked` are the rules that the user gave, and `rules` are all that the game has.
    """
    is_unknown = "playing" in asked and not usual_rules(rules.playing)
    if is_unknown and not rules.lowest_wins and "lowest_wins" not in asked:
        return [offering("If the lowest total is the best", "lowest wins")]
    return []


def warn_of_changed_rules(rules: Rules, last: Rules | None) -> list[Line]:
    """Return a warning if a rematch has other rules than those that the `last` game began with."""
    if last is None or last == rules or last.scoring is TOTALS:
        return []
    now, then = rules.for_another_game, last.for_another_game
    changed = {name: each for name, each in now.items() if each != then[name]}
    if not changed:
        return []
    said = write_rule_values(changed)
    return [Line(f"The rules have changed since the last game began: {said}.", Tone.WARNING)]


def advice_for_table(game: Game) -> list[Line]:
    """Return the warnings that the game has for this many players."""
    return [Line(each, Tone.WARNING) for each in game.variant.advice(game.seating.playing)]
