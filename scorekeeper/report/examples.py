"""What can be typed just now, with this table's own names."""

from scorekeeper.game.table.replay import Game


def examples(game: Game) -> dict[str, str]:
    """Three lines that would be accepted, the commonest first, each with what it is for."""
    current, rules = game.in_progress, game.rules
    if current is None:
        way_on = (
            {"sheet": "for the rounds"} if game.sheet.ended else {"2 more rounds": "to play on"}
        )
        return {"rematch": "to play again", **way_on, "undo": "to go back"}
    due = game.in_sheet_order(current.waiting)
    name, last = current.waiting[0], due[-1]
    if rules.refereed:
        return {
            "8h 10h": "for a match",
            "miss": "for none",
            f"+{last}": "for who scored this round",
        }
    if rules.as_you_go:
        lines = {f"{name} 2": "for each call", "next": "when the hand is over"}
    elif rules.one_scorer:
        lines = {
            f"{name} {min(25, (rules.to or 125) // 5 or 1)}": "for who scored",
            "+0": "if nobody did",
        }
    elif current.turns:
        lines = {"12": f"for {name}", f"{last} 12": "for anyone by name"}
    else:
        row = [5, 0, 8, *[0] * len(due)][: len(due) - 1]
        row.append(13 if rules.hands_total is None else rules.hands_total - sum(row))
        lines = {" ".join(map(str, row)): f"for {', '.join(due)}", f"{name} 12": "for one player"}
    return lines | {f"add {last} 10": "for a bonus"}


def in_a_sentence(lines: dict[str, str]) -> str:
    return "; ".join(f'"{line}" {purpose}' for line, purpose in lines.items())
