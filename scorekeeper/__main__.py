"""The scorekeeper command."""

import gc
import sys


def main() -> None:
    try:
        # What is imported lives to the end, so looking through it for garbage only wastes time.
        gc.disable()
        from scorekeeper.terminal.app import run  # here, so that an early Ctrl-C is caught too

        gc.freeze()
        gc.enable()
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
