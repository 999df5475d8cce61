"""Games, the history and the help, as they are shown."""
