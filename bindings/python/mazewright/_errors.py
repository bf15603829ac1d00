"""What goes wrong, and what is only worth knowing."""

import warnings


class MazeError(ValueError):
    """Bad input, or a job past a limit. ``field`` is the option to blame, if there is one."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class MazeWarning(UserWarning):
    """What the command would print as a note: something was assumed, left out or not quite met."""


def warn(notices: list[str]) -> None:
    """Pass notices on to whoever called the function that calls this."""
    for notice in notices:
        warnings.warn(notice, MazeWarning, stacklevel=3)
