"""Parse a card's HTML. Tidy HTML of common tags takes a short cut, ten times as fast, to the same tree."""

import html
import re
from xml.etree.ElementTree import Element, TreeBuilder

_ATTRIBUTE = r'[ \n\t]+([a-z][a-z0-9-]*)(?:="([^"]*)")?'
_ATTRIBUTES = re.compile(_ATTRIBUTE)
_TOKEN = re.compile(rf"([^<]+)|</([a-z]+)>|<([a-z]+)((?:{_ATTRIBUTE})*+)[ \n\t]*>|<")
_UNCOMMON = re.compile(r"[\0\r]|&(?!(?:amp|lt|gt|quot|nbsp|#34|#39);)")
_EMPTY = {"img", "br"}
_BLOCKS = {"div", "p"}
_INLINE = {"span", "b", "i", "u", "em", "strong", "small", "sub", "sup"}


def parse_fragment(text: str) -> Element:
    """Give the tree of `<html><body><main>`, with the fragment inside."""
    root = parse_tidy(text)
    return parse_any(text) if root is None else root


def parse_any(text: str) -> Element:
    """Parse as a browser would."""
    import tinyhtml5

    root: Element = tinyhtml5.parse(
        f"<!doctype html><body><main>{text}</main>", namespace_html_elements=False
    )
    del root[0]
    return root


def parse_tidy(text: str) -> Element | None:
    """Parse HTML that needs none of a browser's repairs, or give None."""
    if _UNCOMMON.search(text):
        return None
    builder = TreeBuilder()
    opened: list[str] = []
    root = builder.start("html", {})
    builder.start("body", {})
    builder.start("main", {})
    for words, closing, tag, attributes, _, _ in _TOKEN.findall(text):
        if words:
            builder.data(html.unescape(words))
        elif closing and opened and opened.pop() == closing:
            builder.end(closing)
        elif tag in _EMPTY or tag in _INLINE or (tag in _BLOCKS and "p" not in opened):
            values: dict[str, str] = {}
            for name, value in _ATTRIBUTES.findall(attributes):
                values.setdefault(name, html.unescape(value))
            builder.start(tag, values)
            if tag in _EMPTY:
                builder.end(tag)
            else:
                opened.append(tag)
        else:
            return None
    if opened:
        return None
    builder.end("main")
    return root
