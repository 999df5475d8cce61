"""Ctrl-C. Every write survives a kill, so there is nothing to wind down."""

import os
import signal


def exit_on_ctrl_c(code: int, message: str) -> None:
    """Make Ctrl-C print this message and exit at once with this code.

    KeyboardInterrupt would not do: raised in a finalizer, it prints a traceback and is lost.
    """

    def print_and_exit(*_: object) -> None:
        """Handle the signal: print the message and end the process."""
        try:
            os.write(2, f"\n{message}\n".encode())
        finally:
            os._exit(code)

    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # as it is in a background job
        signal.signal(signal.SIGINT, print_and_exit)
