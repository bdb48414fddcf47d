"""Read a user's file within the size limit, and as text in whatever encoding it was saved."""

import codecs
from pathlib import Path

from cardsmith.model import limits
from cardsmith.model.finding import Finding, refusal
from cardsmith.model.source import Source
from cardsmith.model.words import did_you_mean

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_bytes(path: Path) -> bytes:
    """Give a data file's content, or raise InputError with the reason why not."""
    source = Source(str(path))
    try:
        if path.is_dir():
            raise refusal("not-a-file", "This is a folder. Name a file in it.", source)
        with path.open("rb") as file:
            too_large = path.stat().st_size > limits.DATA_FILE_BYTES
            content = b"" if too_large else file.read(limits.DATA_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        hint = did_you_mean(path.name, (near.name for near in path.parent.glob("*")))
        message = f"There is no such file.{hint or ' Check the name and its folder.'}"
        raise refusal("file-missing", message, source) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        message = f"It cannot be read ({cause}). Close it in other programs, and check its permissions."
        raise refusal("cannot-read", message, source) from None
    if too_large or len(content) > limits.DATA_FILE_BYTES:
        message = f"The file is over the limit of {limits.DATA_FILE_BYTES // 10**6} MB. Split it."
        raise refusal("file-too-large", message, source)
    return content


def decode(content: bytes, file: str, encoding: str | None = None) -> tuple[str, list[Finding]]:
    """Give text with `\\n` line ends, and a note where its code page had to be guessed."""
    notes = []
    certain = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    chosen = certain or encoding or _unmarked_utf16(content)
    if not chosen and b"\0" in content.rstrip(b"\0"):
        message = "This holds a zero byte, so it is not text. Save the file as CSV, XLSX, YAML or plain text."
        raise refusal("not-text", message, Source(file, content.count(b"\n", 0, content.index(b"\0")) + 1))
    try:
        text = content.decode(chosen or "utf-8")
        text.encode()
    except LookupError:
        message = f'There is no text encoding "{encoding}". Use one such as utf-8, cp1252, cp850 or cp1251.'
        raise refusal("unknown-encoding", message) from None
    except UnicodeError as error:
        if chosen:
            line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
            message = f"This line is not {chosen} text. Save the file as UTF-8, or name another --encoding."
            raise refusal("wrong-encoding", message, Source(file, line)) from None
        from cardsmith.files.code_pages import decode_by_guess

        text, note = decode_by_guess(content, file)
        notes.append(note)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), notes


def _unmarked_utf16(content: bytes) -> str | None:
    """Tell UTF-16 that has no byte order mark by the zero half of its ASCII characters."""
    even, odd = content[0:2000:2].count(0), content[1:2000:2].count(0)
    if len(content) % 2 or max(even, odd) * 8 <= len(content[:2000]) or min(even, odd) * 10 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
