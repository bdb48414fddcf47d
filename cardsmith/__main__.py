"""The process that `cardsmith` and `python -m cardsmith` start."""

import gc
import os


def run() -> None:
    """Run the command line, sparing a short command the costs that would be much of its time."""
    gc.set_threshold(100_000)  # Imports make many objects and no garbage.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Looking for them reads every package.
    from cardsmith.cli.main import main

    try:
        main()
    finally:
        gc.freeze()  # Nothing need be searched for garbage on the way out.


if __name__ == "__main__":
    run()
