"""A link as a QR code, which must be dark on light whatever the terminal's own colours."""

from itertools import zip_longest

import segno

from scorekeeper.terminal.output.console import say, screen, text
from scorekeeper.terminal.output.streams import can_show

QUIET_ZONE = 4


def show_code(link: str) -> None:
    """Print a link as a QR code."""
    console = screen()
    dark = [
        [bool(module) for module in row]
        for row in segno.make_qr(link).matrix_iter(border=QUIET_ZONE)
    ]
    for_light = _draw_modules(dark)
    for_dark = _draw_modules([[not module for module in row] for row in dark])
    if console.color_system and not console.no_color:
        console.print(text("\n".join(for_dark), "bright_white on black"), soft_wrap=True)
        return
    # With no colours to set, we can't know the background, so there is a code for each.
    if 2 * len(for_light[0]) <= console.width:
        say(*(one + other for one, other in zip(for_light, for_dark, strict=True)), wrap=False)
    else:
        say(*for_light, *for_dark, wrap=False)
    say("Scan the code that is dark on light.")


def _draw_modules(ink: list[list[bool]]) -> list[str]:
    """Return a grid of inked squares as lines of block characters, or of "#" if those
    can't show.
    """
    if not can_show("▀▄█"):
        return ["".join("##" if module else "  " for module in row) for row in ink]
    blocks = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
    pairs = zip_longest(ink[::2], ink[1::2], fillvalue=ink[-1])
    return ["".join(blocks[pair] for pair in zip(top, below, strict=True)) for top, below in pairs]
