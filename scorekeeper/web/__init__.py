"""The scoreboard for phones: a server and its page. It needs the "web" extra."""
