"""Show a workbook's number as its cell does: `3`, `007`, `+2`, `50%`, `1/2` or a date."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from cardsmith.readers.tables.cells import Date, figure

# The formats that a file names by number alone. Dates among them follow the reader's locale; ours is ISO.
BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??"},
    **{14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM"},
    **{20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss"},
    **dict.fromkeys([*range(27, 37), *range(50, 59)], "yyyy-mm-dd"),
}
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|boolean|am/pm|y+|m+|d+|h+|s+|e[+-]|[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+|.',
    re.IGNORECASE | re.DOTALL,
)
_DATE_PARTS = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
_WIDE = Context(prec=400)


def plain_number(value: float) -> str:
    """Write a number as the General format does: no `.0`, and none of a formula's rounding noise."""
    if value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    text = f"{value:.15g}"
    return text if len(text) <= 14 else f"{value:.11g}"


def shown(value: float, code: str, from_1904: bool = False) -> str:
    """Give a number's cell under a format code. What cannot be shown that way is shown plain."""
    exact = plain_number(value)
    if not code or not math.isfinite(value):
        return exact
    sections = _sections(code[:255])
    at = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = sections[at]
    words = [token.lower() for token in tokens]
    if "boolean" in words:
        return "TRUE" if value else "FALSE"
    if any(word[0] in "ymdhs" or word in ("[h]", "[hh]") for word in words):
        try:
            return Date(_date(value, tokens, from_1904))
        except (OverflowError, ValueError):
            return exact
    if "@" in words or any(word[:2] in ("e+", "e-", "[<", "[>", "[=") for word in words):
        return exact
    text = _number(abs(value), tokens).strip()
    return figure(f"-{text}" if value < 0 and at == 0 else text, exact) if text else exact


@lru_cache(maxsize=512)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "[_*":
        return ""
    return token.strip('"') if token[0] == '"' else token.removeprefix("\\")


def _number(value: float, tokens: list[str]) -> str:
    digits = [at for at, token in enumerate(tokens) if token[0] in "#0?" or (token[0] == "." and token[1:])]
    if digits and "/" in tokens:
        fraction = Fraction(value).limit_denominator(10 ** len(tokens[digits[-1]]) - 1)
        whole, part = divmod(fraction, 1) if len(digits) > 2 else (0, fraction)
        return " ".join(str(one) for one in (whole, part) if one) or "0"
    if len(digits) > 1:
        return ""
    parts = [plain_number(value) if token.lower() == "general" else _literal(token) for token in tokens]
    if digits:
        before, _, after = tokens[digits[0]].partition(".")
        scaled = Decimal(repr(value)) * (100 if "%" in tokens else 1)
        rounded = scaled.quantize(Decimal(10) ** -min(len(after), 30), ROUND_HALF_UP, _WIDE)
        units, _, decimals = format(rounded, ",f" if "," in before else "f").partition(".")
        decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
        parts[digits[0]] = units.zfill(before.count("0")) + (f".{decimals}" if decimals else "")
    return "".join(parts)


def _date(value: float, tokens: list[str], from_1904: bool) -> str:
    # Excel counts a 29 February 1900 that never was.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if value < 60 else 30)
    moment = start + timedelta(seconds=round(value * 86400))
    words = [token.lower() for token in tokens]
    units = [
        (at, word.strip("[]")[0]) for at, word in enumerate(words) if re.fullmatch(r"\[?[ymdhs]+\]?", word)
    ]
    kinds = ["", *(kind for _, kind in units), ""]
    hour = (moment.hour % 12 or 12) if "am/pm" in words else moment.hour
    parts = [
        moment.strftime(_DATE_PARTS[w]) if w in _DATE_PARTS else _literal(t)
        for t, w in zip(tokens, words, strict=True)
    ]
    for index, (at, kind) in enumerate(units):
        is_minute = kinds[index] == "h" or kinds[index + 2] == "s"
        figures = {"y": moment.year, "m": moment.minute if is_minute else moment.month, "d": moment.day}
        figures |= {"h": int(value * 24 + 1e-6) if words[at][0] == "[" else hour, "s": moment.second}
        if words[at] not in _DATE_PARTS:
            parts[at] = str(figures[kind]).zfill(min(2, len(words[at].strip("[]"))))
    return "".join(parts).strip() or plain_number(value)
