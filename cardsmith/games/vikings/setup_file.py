"""A set-up as the text of a deck file."""

import yaml

from cardsmith.games.vikings.setup import Setup
from cardsmith.model.deck import FORMAT_VERSION


def setup_file(name: str, format: str, setup: Setup) -> str:
    """Write the YAML that `check` reads back as the same set-up."""
    head = {"version": FORMAT_VERSION, "game": "vikings", "name": name, "format": format}
    data = head | {"setup": setup.as_json(), "cards": []}
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=None, allow_unicode=True, width=200)
