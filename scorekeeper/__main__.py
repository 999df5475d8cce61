"""The scorekeeper command."""

import atexit
import gc
import sys

from scorekeeper.terminal.interrupts import exit_on_ctrl_c


def main() -> None:
    """Run the command line, and exit with its code."""
    # Before the other imports, which take long enough to be interrupted.
    exit_on_ctrl_c(130, 'Interrupted. "scorekeeper standings" shows the last entry saved.')
    # The imports make many objects and no garbage, so looking for it would only cost time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from scorekeeper.terminal.app import run
    from scorekeeper.terminal.output.streams import ignore_closed_pipes

    ignore_closed_pipes()
    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
