"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the steps finished and the steps in all. It may raise to cancel."""


def silent(task: str, done: int, total: int) -> None:
    """Report nothing."""
