"""Putting the game on the phones at the table."""

import io
import sys
from typing import Annotated

from typer import Option

from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.report.lines import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.console import say, screen, text
from scorekeeper.terminal.interrupts import exit_on_ctrl_c
from scorekeeper.terminal.streams import can_show, write_bytes

USUAL_PORT = 8052


def serve(
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help="The port; 0 takes any free one.")
    ] = USUAL_PORT,
    lan: Annotated[bool, Option("--lan", help="Open it to the home network.")] = False,
    new_links: Annotated[
        bool, Option("--new-links", help="Make new links, so that the old ones stop working.")
    ] = False,
) -> None:
    """Show the game on phones or a TV.

    It prints one link to keep score and one to watch. The page is unencrypted HTTP, so use --lan
    only on a network that you trust.

    Example: scorekeeper serve --lan
    """
    try:
        import segno  # noqa: F401 (so that a missing one is found before the port is opened)

        from scorekeeper.web import server
        from scorekeeper.web.links import load_links
        from scorekeeper.web.routes import build_app
    except ModuleNotFoundError:
        raise NotAllowed(
            'The page needs the "web" extra. In the project\'s folder, run:\n'
            f'{sys.executable} -m pip install ".[web]"'
        ) from None

    address, *others = server.home_addresses() if lan else [server.LOOPBACK]
    with server.listen(port, lan=lan) as listener:
        exit_on_ctrl_c(0, "Stopped. The same links will work next time.")
        history = Folder()
        links = load_links(history, fresh=new_links)
        # The watching link comes last, so that its code is the one left on the screen.
        for purpose, token in ("Keep score", links.score), ("Watch", links.watch):
            link = f"http://{address}:{listener.getsockname()[1]}/{token}/"
            say(Line(f"{purpose}: {link}", Tone.HEADING), wrap=False)
            if lan:
                show_code(link)
        if others:
            say(f"If phones can't reach {address}, try {listed(others, 'or')} in its place.")
        reach = "Open to the home network, unencrypted." if lan else "For phones, add --lan."
        say(f"{reach} Ctrl-C stops it.")
        server.run(build_app(history, links), listener)


def show_code(link: str) -> None:
    import segno

    compact, drawing = can_show("▀▄█"), io.StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=compact)
    if compact:
        screen().print(text(drawing.getvalue(), "bright_white on black"), soft_wrap=True)
    else:
        write_bytes(drawing.getvalue().encode())
