"""The commands: where each one's function is, and how the help groups them."""

# Every command that is not an entry, with the module that has its function.
COMMANDS = {
    **dict.fromkeys(["new", "play", "rematch"], "start"),
    **dict.fromkeys(["standings", "sheet"], "show_game"),
    "serve": "serve",
    "site": "site",
    **dict.fromkeys(["check", "odds"], "ask_cards"),
    **dict.fromkeys(["games", "resume", "rename", "delete"], "manage_games"),
    **dict.fromkeys(["stats", "tonight"], "show_stats"),
    **dict.fromkeys(["replay", "import"], "import_games"),
    "export": "export",
}

# Every command, entries too, under its heading in the help. The everyday ones come first.
HELP_PANELS = {
    "Every evening": ["play", "serve", "new", "turn", "scored", "undo", "standings", "rematch"],
    "During a game": ["sheet", "check", "odds", "rules", "tiebreak", "note"],
    "Other card games": ["bids", "tricks", "totals", "add", "next"],
    "Ending a game": ["end", "winner"],
    "Corrections": ["fix", "redo", "misdeal", "dealer", "seats", "replace"],
    "Players who come and go": ["join", "leave", "sitout", "back"],
    "Past games": ["tonight", "stats", "games", "resume", "rename", "delete"],
    "Files": ["import", "export", "replay", "site"],
}
