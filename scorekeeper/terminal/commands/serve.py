"""Putting the game on the phones at the table."""

from threading import Thread
from typing import Annotated

from typer import Option

from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.interrupts import exit_on_ctrl_c
from scorekeeper.terminal.output.console import say
from scorekeeper.web.links import Links, load_links

USUAL_PORT = 8052


def serve(
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help="The port; 0 takes any free one.")
    ] = USUAL_PORT,
    lan: Annotated[bool, Option("--lan", help="Open it to the home network.")] = False,
    new_links: Annotated[
        bool, Option("--new-links", help="Make new links, so that the old ones stop working.")
    ] = False,
    alongside: Annotated[bool, Option("--alongside", hidden=True)] = False,  # of the prompt
) -> None:
    """Keep score on phones, or show it on a TV.

    It prints one link to keep score and one to watch. The page is unencrypted HTTP, so use --lan
    only on a network that you trust.

    \b
    scorekeeper serve --lan
    """
    try:
        import segno  # noqa: F401 (so that a missing one is found before the port is opened)

        from scorekeeper.web import server
        from scorekeeper.web.routes import build_app
    except ModuleNotFoundError:
        raise NotAllowed(
            'The page needs the "web" extra. In the project\'s folder, install it again as you '
            'did before, with ".[web]" in place of "."'
        ) from None

    folder = Folder()
    address, *others = server.home_addresses() if lan else [server.LOOPBACK]
    links = load_links(folder, fresh=new_links)
    try:
        listener = server.listen(port, lan=lan)
    except server.PortInUse:
        if not new_links:
            raise
        say(f"The old links have stopped working. A scorekeeper on port {port} now uses:")
        _show_links(links, address, port, with_codes=lan)
        if not lan:
            say("For the phones' links, add --lan.")
        return
    if not alongside:
        exit_on_ctrl_c(0, "Stopped. The same links will work next time.")
    _show_links(links, address, listener.getsockname()[1], with_codes=lan)
    if others:
        say(f"If phones can't reach {address}, try {listed(others, 'or')} in its place.")
    reach = "Open to the home network, unencrypted." if lan else "For phones, add --lan."
    say(f"{reach} {'It runs until you quit.' if alongside else 'Ctrl-C stops it.'}")
    if alongside:
        Thread(target=server.run, args=(build_app(folder), listener), daemon=True).start()
    else:
        server.run(build_app(folder), listener)


def _show_links(links: Links, address: str, port: int, *, with_codes: bool) -> None:
    """Print the two links, each with a QR code if `with_codes` is set."""
    from scorekeeper.terminal.output.qr_codes import show_code

    # The watching link comes last, so that its code is the one left on the screen.
    for purpose, token in ("Keep score", links.score), ("Watch", links.watch):
        link = f"http://{address}:{port}/{token}/"
        say(Line(f"{purpose}: {link}", Tone.HEADING), wrap=False)
        if with_codes:
            show_code(link)
