"""A row a player and a row a turn, each turned into the usual layout: a column a player."""

import re
from collections.abc import Iterator

from scorekeeper.files.sheets.cells import (
    PLAYER_HEADINGS,
    POINTS_HEADINGS,
    Row,
    count_in,
    guarded,
    heading,
    is_blank,
    is_figure,
    is_word,
    label_of,
    unguarded,
)
from scorekeeper.files.sheets.detect import Block
from scorekeeper.game.names import identity
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.notation.dates import is_date


def by_columns(blocks: list[Block], assumed: list[str]) -> list[Block]:
    turned: list[Block] = []
    for block in blocks:
        if columns := _turn_columns(block):
            turned += _from_turns(block, columns, assumed)
        elif _has_a_row_a_player(block):
            block = _transposed(block, assumed)
            first = block.body[0].cell(0) if block.body else ""
            goes_on = (count_in(first) or 0) > 1 or label_of(first) == "total"
            if turned and goes_on and turned[-1].header.cells == block.header.cells:
                turned[-1].body.extend(block.body)  # A wide sheet is printed in several pieces.
            else:
                turned.append(block)
        else:
            turned.append(block)
    return turned


def _names_column(block: Block) -> int:
    return next(
        (at for at, cell in enumerate(block.header.cells) if heading(cell) in PLAYER_HEADINGS), 0
    )


def _is_game(cell: str) -> bool:
    return bool(re.fullmatch(r"(?:game|g|week|night) ?\d+", identity(cell)))


def _has_a_row_a_player(block: Block) -> bool:
    column = _names_column(block)
    headings = [cell for cell in block.header.cells[column + 1 :] if cell]
    counted = [cell for cell in headings if count_in(cell) or is_date(cell) or _is_game(cell)]
    names = [
        row.cell(column) for row in block.body if any(map(is_figure, map(_unmarked, row.cells)))
    ]
    named = all(is_word(name) and not is_date(name) for name in names)
    return len(names) > 1 and named and (2 * len(counted) >= len(headings) or headings == ["Total"])


def _unmarked(cell: str) -> str:
    """Without the marks that "sheet" prints. A turn in brackets did not count."""
    marked = re.fullmatch(r"(-?\d+|-|\(-?\d+\))\*?d?", cell)
    return cell if not marked else marked[1] if marked[1][-1].isdigit() else ""


def _transposed(block: Block, assumed: list[str]) -> Block:
    at, header = _names_column(block), block.header
    rows = [
        row for row in block.body if row.cell(at) and (len(row.filled) > 1 or len(row.cells) > 2)
    ]
    assumed += [
        f"{row.place}: passed over {quoted(row.text)}."
        for row in block.body
        if row.filled and row not in rows
    ]
    kept = []
    for column, cell in enumerate(header.cells):
        if column > at and (
            count_in(cell) or is_date(cell) or _is_game(cell) or label_of(cell) == "total"
        ):
            kept.append(column)
        elif column != at and any(row.cell(column) for row in rows):
            assumed.append(f"Passed over the column {quoted(cell)}.")
    first = header.cell(kept[0]) if kept else ""
    corner = "Date" if is_date(first) else "Game" if _is_game(first) else "Round"
    names = [re.sub(r" \(sitting out\)$|:$", "", row.cell(at)) for row in rows]
    body = [
        Row(
            column + 1,
            [header.cell(column), *(_unmarked(row.cell(column)) for row in rows)],
            "column",
        )
        for column in kept
    ]
    return Block(block.title, header._replace(cells=[corner, *names]), body)


def _turn_columns(block: Block) -> dict[str, int] | None:
    columns: dict[str, int] = {}
    for column, cell in enumerate(block.header.cells):
        role = label_of(cell)
        role = "player" if heading(cell) in PLAYER_HEADINGS else role
        role = "points" if heading(cell) in POINTS_HEADINGS else role
        columns.setdefault(role or "", column)
    if (
        "player" not in columns
        or any(map(count_in, block.header.cells))
        or any(map(_is_game, block.header.cells))
        or any(map(is_date, block.header.cells))
    ):
        return None
    if "points" not in columns and "total" in columns:
        columns["points"] = columns["total"]
    names = [row.cell(columns["player"]) for row in block.body if row.filled]
    return columns if "points" in columns and any(map(is_word, names)) else None


def _from_turns(block: Block, columns: dict[str, int], assumed: list[str]) -> Iterator[Block]:
    used = [columns.get(role) for role in ("player", "points", "round", "game", "date")]
    assumed += [
        f"Passed over the column {quoted(cell)}."
        for at, cell in enumerate(block.header.cells)
        if cell and at not in used and label_of(cell) != "game"
    ]
    title = block.title
    for day, rounds in _games_of_turns(block, columns):
        spellings = {
            identity(name): name
            for turns in reversed(rounds.values())
            for name, _ in turns.values()
        }
        players = list(dict.fromkeys(key for turns in rounds.values() for key in turns))
        header = ["Round", "Date", *(guarded(unguarded(spellings[key])) for key in players)]
        body = []
        for number, turns in sorted(rounds.items()):
            cells = [
                turns[key][1].cell(columns["points"]) if key in turns else "" for key in players
            ]
            body.append(next(iter(turns.values()))[1]._replace(cells=[str(number), day, *cells]))
        yield Block(title, block.header._replace(cells=header), body)
        title = []


Rounds = dict[int, dict[str, tuple[str, Row]]]  # by number and identity: the name, and its row


def _games_of_turns(block: Block, columns: dict[str, int]) -> list[tuple[str, Rounds]]:
    games: list[tuple[str, Rounds]] = []
    game = day = written = ""
    game_columns = [at for at, cell in enumerate(block.header.cells) if label_of(cell) == "game"]
    for row in block.body:
        name = row.cell(columns["player"])
        if "total" in map(label_of, row.cells) or (
            is_blank(name) and not row.cell(columns["points"])
        ):
            continue
        was = game, day
        # A cell left empty, or merged, is as the one above it.
        game = "|".join(filter(None, map(row.cell, game_columns))) or game
        day = row.cell(columns.get("date")) or day
        written = row.cell(columns.get("round")) or written
        number, key = count_in(written), identity(name)
        if is_blank(name) or ("round" in columns and not number):
            raise NotUnderstood(f"{row.place}: this turn needs a name and a round. Fill them in.")
        rounds = games[-1][1] if games else {}
        if number:
            again = key in rounds.get(number, ()) or (number == 1 and _round_by_round(rounds))
            if again and number > 1:
                raise NotUnderstood(
                    f"{row.place}: {name} has two turns in round {number}. Keep one."
                )
            is_new = again or (day != was[1] and number == 1)
        else:
            is_new = day != was[1]
        if is_new or game != was[0] or not games:
            games.append((day, rounds := {}))
        number = number or 1 + max((at for at, turns in rounds.items() if key in turns), default=0)
        rounds.setdefault(number, {})[key] = name, row
    return games


def _round_by_round(rounds: Rounds) -> bool:
    """Whether round 1 was all listed before round 2, and not one player's turns after another's."""
    first, second = ([row.number for _, row in rounds.get(each, {}).values()] for each in (1, 2))
    return len(first) > 1 and bool(second) and max(first) < min(second)
