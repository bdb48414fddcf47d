"""The point of a picture that a crop keeps in view."""

import re

_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "bottom": 1.0}
_MIDDLE = {"center", "centre", "middle"}
_FIGURE = re.compile(r"(\d{1,3}(?:[.,]\d+)?)\s*(%?)")


def parse_focus(text: str) -> tuple[float, float]:
    """Read `top left`, `30% 20%` or `0.3 0.2` as shares of the width and the height."""
    words = re.findall(r"[^\s,;-]+", text.casefold())
    across = [_ACROSS[word] for word in words if word in _ACROSS]
    down = [_DOWN[word] for word in words if word in _DOWN]
    if set(words) <= _ACROSS.keys() | _DOWN.keys() | _MIDDLE and len(across) < 2 and len(down) < 2:
        return (across[0] if across else 0.5, down[0] if down else 0.5)
    figures = [(float(figure.replace(",", ".")), sign) for figure, sign in _FIGURE.findall(text)]
    if len(figures) == 2 and not _FIGURE.sub("", text).strip(" ,;"):
        scale = 100 if any(sign or figure > 1 for figure, sign in figures) else 1
        x, y = (figure / scale for figure, _ in figures)
        if max(x, y) <= 1:
            return (x, y)
    raise ValueError(
        f'"{text[:40]}" is no point in a picture. Write words such as "top left", '
        'or how far across and down, such as "30% 20%".'
    )
