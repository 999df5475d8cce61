"""The scorekeeper command."""

import sys

from scorekeeper.terminal.interrupts import exit_on_ctrl_c


def main() -> None:
    """Run the command line, and exit with its code."""
    # Before the other imports, which take long enough to be interrupted.
    exit_on_ctrl_c(130, 'Interrupted. "scorekeeper standings" shows the last entry saved.')
    from scorekeeper.terminal.app import run
    from scorekeeper.terminal.output.streams import ignore_closed_pipes

    ignore_closed_pipes()
    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
