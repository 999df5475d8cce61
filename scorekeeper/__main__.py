"""The scorekeeper command."""

import gc
import sys

from scorekeeper.terminal.interrupts import exit_on_ctrl_c


def main() -> None:
    exit_on_ctrl_c(130, 'Interrupted. "scorekeeper standings" shows the last entry saved.')
    # What is imported lives to the end, so looking through it for garbage only wastes time.
    gc.disable()
    from scorekeeper.terminal.app import run

    gc.freeze()
    gc.set_threshold(20_000)  # Reading a history makes many objects, and next to no cycles.
    gc.enable()
    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
