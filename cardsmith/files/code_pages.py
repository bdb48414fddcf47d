"""Guess the code page of text that is not Unicode.

Statistical detectors need much text, and a card list may have three accents in all. So Latin pages
are told apart by whether each odd byte makes sense in its word; other scripts go to charset-normalizer.
"""

import re
import unicodedata

from cardsmith.model.finding import Finding
from cardsmith.model.source import Source

_SAMPLE_BYTES = 200_000
_WESTERN = ("àâæçéèêëîïôœùûü", "äöüßé", "áéíñóúüªº", "áàâãçéêíóôõúªº", "àèéìòùïç", "åäöæøé", "áðéíóúýþæö")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýžľôä", "áéíóöőúüű", "ăâîşţ", "čćđšž")
# Each page with the alphabets that are written in it, the likeliest page first.
_LATIN = {
    "cp1252": _WESTERN,
    "cp850": _WESTERN,
    "mac_roman": _WESTERN,
    "cp1250": _CENTRAL,
    "cp1254": ("çğıöşüİâ",),
}
_OTHER = ["cp1251", "cp1253", "cp866", "koi8_r", "cp932", "gb18030", "big5", "cp949", "cp1255", "cp1256"]
_MARKS = "‘’“”„«»–—…•€£°×¿¡©®™½¼¾±§·\xa0"
_INSIDE_WORDS = "’–—…\xa0"
_ODD = re.compile(r"(?=(.)([^\x00-\x7f])(.))", re.DOTALL)


def decode_by_guess(content: bytes, file: str) -> tuple[str, Finding]:
    """Give the text in its likeliest code page, and the note that names the guess."""
    first = re.search(rb"[\x80-\xff]", content)
    start = max(0, first.start() - 100) if first else 0
    sample = content[start : start + _SAMPLE_BYTES]
    if _mostly_utf8(sample):
        page, text = "utf-8 with stray cp1252 bytes", _mixed(content)
    else:
        page = _other_script(sample) or max(_LATIN, key=lambda name: _sense(sample, name))
        text = content.decode(page, "replace")
    word = re.search(r"[^\s,;\"]{0,15}[^\x00-\x7f][^\s,;\"]{0,15}", text[start:])
    message = (
        f'The file is not UTF-8, so it was read as {page}, which gives "{word[0] if word else ""}". '
        "If letters look wrong, name its code page with --encoding."
    )
    return text, Finding("advice", "encoding-guessed", message, Source(file))


def _mostly_utf8(sample: bytes) -> bool:
    text = sample.decode("utf-8", "replace")
    stray = text.count("\ufffd")
    return len(re.findall(r"[^\x00-\x7f]", text)) - stray >= 2 * stray


def _mixed(content: bytes) -> str:
    strays = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
    return content.decode("utf-8", "surrogateescape").translate(strays)


def _other_script(sample: bytes) -> str | None:
    """Name the page where odd bytes make whole words, as they never do in a Latin script."""
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", sample)]
    kana = 2 * len(re.findall(rb"(?:\x82[\x9f-\xf1]|\x83[\x40-\x96]){2}", sample))
    if 2 * (sum(run for run in runs if run >= 3) + kana) < sum(runs):
        return None
    if kana * 50 >= sum(runs) and "\ufffd" not in sample.decode("cp932", "replace")[:-1]:
        return "cp932"
    from charset_normalizer import from_bytes

    words = b" ".join(re.findall(rb"(?:[\x80-\xff][\x40-\x7e]?)+", sample))
    best = from_bytes(words, cp_isolation=_OTHER, threshold=0.5).best()
    return best.encoding if best else None


def _sense(sample: bytes, page: str) -> float:
    """Score how much the odd bytes look like one language's writing in this page."""
    score, letters = 0.0, []
    for before, odd, after in _ODD.findall(f" {sample.decode(page, 'replace')} "):
        if odd.isalpha() and unicodedata.category(odd) != "Lm":
            letters.append(odd if odd == "İ" else odd.lower())
            score -= 2 * (odd.isupper() and before.islower()) + 0.5 * odd.isupper()
        elif before.isalpha() and after.isalpha():
            score += 1 if odd in _INSIDE_WORDS else -2
        else:
            score += 1 if odd in _MARKS else -1
    known = set("".join(_LATIN[page]))
    best = max(sum(letter in alphabet for letter in letters) for alphabet in _LATIN[page])
    return score + 0.4 * best + sum(0.6 if letter in known else -1 for letter in letters)
