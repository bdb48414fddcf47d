"""A deck's changes to its game's look."""

from pydantic import Field

from cardsmith.model.card import Record
from cardsmith.model.fields import Text


class Look(Record):
    """The `look` key of a deck file. Paths are relative to that file."""

    colors: dict[str, Text] = Field({}, description="The game's named colours, each with its new value.")
    fonts: dict[str, Text] = Field(
        {}, description="The game's font roles, each with a family or a font file."
    )
    icons: dict[str, Text] = Field({}, description="Your own inline icons: a name, and a picture for it.")
    css: Text = Field("", description="A style sheet to apply after the game's own.")
    back: Text = Field("", description="A picture for the back of every card.")
    template: Text = Field("", description="A folder whose files replace the game's template files.")
