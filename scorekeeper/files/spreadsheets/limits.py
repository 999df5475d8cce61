"""The limits on a spreadsheet's size. Each is checked while the rows are being gone through."""

from scorekeeper.game.refusals import NotAllowed

MOST_ROWS = 150_000  # room for 10,000 games
OPENING_ROWS = 4_100  # checked before the rest: enough for 500 rounds of eight, at a row a turn
MOST_NAMES = 500  # in one game, since each takes a cell in every round

_SAY_WHERE_GAMES_END = "Say which column tells the games apart, as in --column 1=game."


class PastALimit(NotAllowed):
    """The spreadsheet is too large, whatever the rest of it may hold."""


def require_few_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise PastALimit(f"It has over {MOST_ROWS:,} rows. Split it into smaller files.")


def require_few_names(names: int) -> None:
    if names > MOST_NAMES:
        raise PastALimit(f"It has over {MOST_NAMES} players in one game. {_SAY_WHERE_GAMES_END}")


def require_few_rounds(rounds: int, most: int) -> None:
    if rounds > most:
        raise PastALimit(
            f"It has over {most:,} rounds in one game. If each row is a game, add --totals. "
            "Otherwise say which column tells the games apart, as in --column 1=game, "
            "or split it."
        )
