"""A row a player and a row a turn, each turned into the usual layout: a column a player."""

import re
from collections import Counter
from collections.abc import Iterator

from scorekeeper.files.contents import FileNotes, ReadOptions, Role
from scorekeeper.files.doubts import Alternative
from scorekeeper.files.spreadsheets.cells import (
    PLAYER_HEADINGS,
    POINTS_HEADINGS,
    WINNER_HEADINGS,
    Block,
    CellRow,
    could_be_a_name,
    heading_key,
    is_blank,
    is_figure,
    is_game,
    is_word,
    label_of,
    round_number_in,
)
from scorekeeper.files.spreadsheets.columns import (
    column_name,
    unheaded_date_column,
    with_given_roles,
)
from scorekeeper.files.spreadsheets.limits import require_few_names
from scorekeeper.game.names import name_key
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.notation.dates import is_date


def to_column_layout(blocks: list[Block], asked: ReadOptions, notes: FileNotes) -> list[Block]:
    """Return the tables, each rearranged if need be so that it has a column for each
    player and a row for each round.
    """
    turned: list[Block] = []
    for block in (with_given_roles(each, asked) for each in blocks):
        _require_one_column_of_names(block)
        if roles := _turn_roles(block):
            notes.layout = "A row for each turn"
            turned += _from_turns(block, roles, notes)
        elif (names := _column_of_names(block)) is not None and not _has_a_row_a_player(block):
            _doubt_the_points(block, names, notes)
        elif _has_a_row_a_player(block):
            notes.layout = "A row for each player"
            block = with_given_roles(_transposed(block, notes), asked, by_number=False)
            first = block.body[0].cell(0) if block.body else ""
            goes_on = (round_number_in(first) or 0) > 1 or label_of(first) == "total"
            if turned and goes_on and turned[-1].header.cells == block.header.cells:
                turned[-1].body.extend(block.body)  # A wide sheet is printed in several pieces.
            else:
                turned.append(block)
        else:
            notes.layout = notes.layout or "A column for each player"
            turned.append(block)
    return turned


def _require_one_column_of_names(block: Block) -> None:
    """Refuse a table such as "Player 1, Score 1, Player 2, Score 2", which is no layout of ours."""
    given = [at for at, role in block.roles.items() if role == Role.NAME]
    numbered = [
        at
        for at, cell in enumerate(block.header.cells)
        if at not in block.roles
        and re.fullmatch(r"(?:player|name|team) ?[\dab]", heading_key(cell))
        and sum(is_word(row.cell(at)) for row in block.body) > len(block.body) / 2
    ]
    if len(columns := given or numbered) > 1:
        headings = listed(quoted(column_name(block.header, at)) for at in columns)
        raise NotUnderstood(
            f"{block.header.place}: there are names under {headings}. Give each player a "
            "column of their own, or put all the names in one, with a row for each."
        )


def _names_column(block: Block) -> int:
    """Return the column with the players' names: as given, or by its heading, or the first."""
    given = [at for at, role in block.roles.items() if role == Role.NAME]
    headed = [
        at for at, cell in enumerate(block.header.cells) if heading_key(cell) in PLAYER_HEADINGS
    ]
    return [*given, *headed, 0][0]


def _column_of_names(block: Block) -> int | None:
    """Return the column that says whose each row is, in a table with a row for each turn."""
    for column, cell in enumerate(block.header.cells):
        names = [name_key(row.cell(column)) for row in block.body if is_word(row.cell(column))]
        role, heading = block.roles.get(column), heading_key(cell)
        is_plainly_so = column == 0 and heading in PLAYER_HEADINGS and not block.roles
        repeats = re.search("player|name(?!nt)", heading) and len(set(names)) < len(names)
        if role == Role.NAME or (role is None and names and (is_plainly_so or repeats)):
            return column
    return None


def _doubt_the_points(block: Block, names: int, notes: FileNotes) -> None:
    """Note the doubt as to which column has the points of the players in the column `names`."""
    header, answers = block.header, []
    whose = ("--column", f"{column_name(header, names)}=name")
    for column, cell in enumerate(header.cells):
        has_figures = any(is_figure(row.cell(column)) for row in block.body)
        if has_figures and column not in block.roles and label_of(cell) in (None, "total"):
            points = ("--column", f"{column_name(header, column)}=points")
            answers.append(Alternative(cell or f"Column {column + 1}", (whose, points)))
    answers.sort(key=lambda each: not re.search("|".join(POINTS_HEADINGS), name_key(each.says)))
    if names not in block.roles:
        left_out = f"{column_name(header, names)}=skip"
        answers.append(Alternative.of("None. Each column is a player", "--column", left_out))
    cause = f"{header.place}: the players seem to be under {quoted(header.cell(names))}."
    if not answers:
        raise NotUnderstood(f"{cause} No column has their points. Add one.")
    notes.doubt(cause, "Which column has their points?", *answers)


def _names_a_round_or_game(cell: str) -> bool:
    return bool(round_number_in(cell)) or is_date(cell) or is_game(cell)


def _has_a_row_a_player(block: Block) -> bool:
    """Return whether the table has names down the side, and rounds or games along the top."""
    column = _names_column(block)
    headings = [
        cell
        for at, cell in enumerate(block.header.cells)
        if at > column and cell and block.roles.get(at) != Role.SKIP
    ]
    counted = list(filter(_names_a_round_or_game, headings))
    names = [
        row.cell(column)
        for row in block.body
        if any(map(is_figure, map(_without_marks, row.cells)))
    ]
    named = all(could_be_a_name(name) and not (is_figure(name) or is_date(name)) for name in names)
    return len(names) > 1 and named and (2 * len(counted) >= len(headings) or headings == ["Total"])


def _without_marks(cell: str) -> str:
    """Return a cell without the marks that `sheet` prints. A turn in brackets comes back blank."""
    marked = re.fullmatch(r"~?(-?\d+|-|\(-?\d+\))\*?d?", cell)
    return cell if not marked else marked[1] if marked[1][-1].isdigit() else ""


def _transposed(block: Block, notes: FileNotes) -> Block:
    """Turn a table with a row for each player into one with a column for each."""
    at, header = _names_column(block), block.header
    rows = []
    for row in block.body:
        if row.cell(at) and (len(row.filled) > 1 or len(row.cells) > 2):
            rows.append(row)
        elif row.filled:
            notes.leave_out(row, "with no name or no points")
    kept = []
    for column in range(max(len(row.cells) for row in [header, *rows])):
        cell = header.cell(column)
        is_play = column > at and (_names_a_round_or_game(cell) or label_of(cell) == "total")
        if is_play and block.roles.get(column) != Role.SKIP:
            kept.append(column)
        elif column != at and any(row.cell(column) for row in rows):
            notes.roles[column_name(header, column)] = Role.SKIP
    if kept:
        require_few_names(sum(is_figure(row.cell(kept[0])) for row in rows))
    first = header.cell(kept[0]) if kept else ""
    corner = "Date" if is_date(first) else "Game" if is_game(first) else "Round"
    names = [re.sub(r" \(sitting out\)$|:$", "", row.cell(at)) for row in rows]
    body = [
        CellRow(
            column + 1,
            [header.cell(column), *(_without_marks(row.cell(column)) for row in rows)],
            "column",
        )
        for column in kept
    ]
    return Block(block.title, header._replace(cells=[corner, *names]), body, is_turned=True)


def _turn_roles(block: Block) -> dict[int, str] | None:
    """Return what each column holds, by index, if the table has a row for each turn (such as Round,
    Name, Points).

    Otherwise return None.
    """
    roles = dict(block.roles)
    if (dates := unheaded_date_column(block)) is not None:
        roles[dates] = Role.DATE
    if (names_column := _column_of_names(block)) is not None:
        roles[names_column] = Role.NAME
    for column, cell in enumerate(block.header.cells):
        role = label_of(cell) or Role.SKIP
        if role == Role.ROUND and all(is_blank(row.cell(column)) for row in block.body):
            role = Role.SKIP
        elif heading_key(cell) in WINNER_HEADINGS:
            role = Role.WINNER
        elif heading_key(cell) in PLAYER_HEADINGS:
            role = Role.NAME
        elif heading_key(cell) in POINTS_HEADINGS:
            role = Role.POINTS
        if role != Role.GAME and role in roles.values():  # Only the game may take several columns.
            role = Role.SKIP
        roles.setdefault(column, role)
    if Role.POINTS not in roles.values():
        roles = {at: Role.POINTS if role == Role.TOTAL else role for at, role in roles.items()}
    is_given = Role.POINTS in block.roles.values()
    if is_given and Role.NAME not in roles.values():
        raise NotUnderstood(
            f"{block.header.place}: which column has the names? Add --column HEADING=name."
        )
    names = (row.cell(at) for at, role in roles.items() if role == Role.NAME for row in block.body)
    is_plain = (
        Role.POINTS in roles.values()
        and any(map(is_word, names))
        and not any(map(_names_a_round_or_game, block.header.cells))
    )
    return roles if is_given or is_plain else None


def _from_turns(block: Block, roles: dict[int, str], notes: FileNotes) -> Iterator[Block]:
    """Rearrange a table with a row for each turn, and yield a table for each game in it, with a
    column for each player.

    `roles` says which columns have the name, the points, the round and so on.
    """
    used = (Role.NAME, Role.POINTS, Role.ROUND, Role.GAME, Role.DATE, Role.WINNER)
    for column in range(max(len(row.cells) for row in [block.header, *block.body])):
        if any(row.cell(column) for row in block.body):
            role = roles.get(column)
            notes.roles[column_name(block.header, column)] = (
                str(role) if role in used else Role.SKIP
            )
    columns = {role: at for at, role in roles.items()}
    title, last_round = block.title, 0
    for game, day, rounds in _games_of_turns(block, roles, notes):
        spellings = {
            name_key(name): name
            for turns in reversed(rounds.values())
            for name, _ in turns.values()
        }
        players = list(dict.fromkeys(key for turns in rounds.values() for key in turns))
        header = ["Game", "Date", "Round", *(spellings[key] for key in players)]
        known = dict(enumerate([Role.GAME, Role.DATE, Role.ROUND, *[Role.PLAYER] * len(players)]))
        winner = columns.get(Role.WINNER)
        if winner in block.roles:
            known[len(header)] = Role.WINNER
        header.append(block.header.cell(winner))
        before = last_round if min(rounds) == last_round + 1 else 0  # as ids run on
        last_round, body = max(rounds), []
        for number, turns in sorted(rounds.items()):
            cells = [
                turns[key][1].cell(columns["points"]) if key in turns else "" for key in players
            ]
            winners = (row.cell(winner) for _, row in turns.values() if is_word(row.cell(winner)))
            cells.append(", ".join(dict.fromkeys(winners)))
            _, first_row = next(iter(turns.values()))
            body.append(first_row._replace(cells=[game, day, str(number - before), *cells]))
        turned = Block(title, block.header._replace(cells=header), body, known, is_turned=True)
        yield turned._replace(is_unnumbered=Role.ROUND not in columns)
        title = []


Rounds = dict[int, dict[str, tuple[str, CellRow]]]  # by number and identity: the name, and its row


def _games_of_turns(
    block: Block, roles: dict[int, str], notes: FileNotes
) -> list[tuple[str, str, Rounds]]:
    """Group a table with a row for each turn into games. Each comes as its label, its date and its
    rows by round and player.

    `roles` says which columns have the name, the round and so on.
    """
    columns = {role: at for at, role in roles.items()}
    games: list[tuple[str, str, Rounds]] = []
    game = day = written = ""
    turns_of: Counter[str] = Counter()
    game_columns = [at for at, role in sorted(roles.items()) if role == Role.GAME]
    for row in block.body:
        name = row.cell(columns["name"])
        if "total" in map(label_of, row.cells):
            notes.leave_out(row, "as totals")
            continue
        if not could_be_a_name(name) and not row.cell(columns["points"]):
            if row.filled:
                notes.leave_out(row, "with no name or no points")
            continue
        was = game, day
        # A cell left empty, or merged, is as the one above it.
        game = "|".join(filter(None, map(row.cell, game_columns))) or game
        day = row.cell(columns.get("date")) or day
        written = row.cell(columns.get("round")) or written
        number, key = round_number_in(written), name_key(name)
        if not could_be_a_name(name) or ("round" in columns and not number):
            raise NotUnderstood(
                f"{row.place}: this turn needs a name, and a round from 1. Fill them in, or leave "
                "out the column of rounds with --column HEADING=skip."
            )
        rounds = games[-1][2] if games else {}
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
            games.append((game, day, rounds := {}))
            turns_of.clear()
        turns_of[key] += 1
        require_few_names(len(turns_of))
        rounds.setdefault(number or turns_of[key], {})[key] = name, row
    return games


def _round_by_round(rounds: Rounds) -> bool:
    """Return whether all of round 1 was listed before round 2, and not player by player."""
    first, second = ([row.number for _, row in rounds.get(each, {}).values()] for each in (1, 2))
    return len(first) > 1 and bool(second) and max(first) < min(second)
