"""Where work that can be done again is kept between runs."""

import os
from pathlib import Path


def cache_folder() -> Path:
    """Give `CARDSMITH_CACHE`, or the user's cache folder. It may not exist yet, or be writable."""
    if chosen := os.environ.get("CARDSMITH_CACHE"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("cardsmith", appauthor=False)
