"""The scorekeeper command."""

import sys

from scorekeeper.terminal.interrupts import exit_on_ctrl_c


def main() -> None:
    # Before the other imports, which take long enough to be interrupted.
    exit_on_ctrl_c(130, 'Interrupted. "scorekeeper standings" shows the last entry saved.')
    from scorekeeper.terminal.app import run
    from scorekeeper.terminal.output.streams import outlive_readers

    outlive_readers()
    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
