"""Every command that is not an entry, with the module that has its function."""

COMMANDS = {
    **dict.fromkeys(["new", "play", "rematch"], "start"),
    **dict.fromkeys(["standings", "sheet"], "show_game"),
    "serve": "serve",
    **dict.fromkeys(["check", "odds"], "ask_cards"),
    **dict.fromkeys(["games", "resume", "rename", "delete"], "manage_games"),
    **dict.fromkeys(["stats", "tonight"], "show_stats"),
    **dict.fromkeys(["replay", "import", "export"], "import_export"),
}
