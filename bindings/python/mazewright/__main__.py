"""The ``mazewright`` command."""

import signal
import sys

from mazewright._native import run_command


def main() -> int:
    """Run the command line, and return its exit code."""
    # The command sees to Ctrl-C itself. Python's handler would only note it for later.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["mazewright", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
