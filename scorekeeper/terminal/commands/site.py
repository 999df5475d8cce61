"""Building the app for a phone alone."""

from typing import Annotated

from typer import Argument

from scorekeeper.terminal.commands.options import option
from scorekeeper.terminal.commands.paths import expand_home
from scorekeeper.terminal.output.console import say
from scorekeeper.web.alone.building import build_site, require_room_for_a_site, write_site
from scorekeeper.web.alone.pyodide_files import VERSION, read_pyodide


def site(
    folder: Annotated[str, Argument(metavar="FOLDER")],
    pyodide: Annotated[
        str | None,
        option("--pyodide", "FOLDER", f"An unpacked Pyodide {VERSION}. Otherwise npm fetches it."),
    ] = None,
) -> None:
    """Write an app that keeps score on a phone alone.

    Put the folder on any static host that has HTTPS. A phone that has opened it once needs no
    network. It holds none of your games.

    \b
    scorekeeper site red-dog
    """
    path = expand_home(folder)
    require_room_for_a_site(path)
    write_site(path, build_site(read_pyodide(None if pyodide is None else expand_home(pyodide))))
    say(
        f"Wrote the app to {path}.",
        "Put that folder on a static host with HTTPS, and open its address on the phone.",
        wrap=False,
    )
