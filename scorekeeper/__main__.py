"""The scorekeeper command."""

import sys


def main() -> None:
    try:
        from scorekeeper.terminal.app import run  # here, so that an early Ctrl-C is caught too

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
