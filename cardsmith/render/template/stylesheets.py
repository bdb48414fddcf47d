"""Read a look's style sheets: the files that they name, and the colours and fonts that they declare."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from cardsmith.files.text import decode, read_bytes
from cardsmith.model.finding import Finding, InputError, refusal
from cardsmith.model.sandbox import Sandbox
from cardsmith.model.source import Source

URL = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)"'\s]*))\s*\)""", re.IGNORECASE)
_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*'|url\([^)"']*\))|/\*.*?(?:\*/|\Z)""", re.DOTALL)
_IMPORT = re.compile(
    r"""@import\s*(?:url\(\s*)?(?:"([^"]*)"|'([^']*)'|([^)"'\s;]+))[^;\n]*;?""", re.IGNORECASE
)
_ROOT = re.compile(r"(?<![\w.#-])(?::root|html)\s*\{([^{}]*)\}")
_VARIABLE = re.compile(r"--([\w-]+)\s*:([^;]*)")
_USE = re.compile(r"var\(\s*--([\w-]+)\s*\)")
_MOST_SHEETS = 50
_LONGEST_VALUE = 2000


@dataclass(frozen=True, slots=True)
class Sheet:
    """CSS whose lines are those of its file, and whose every `url()` is absolute and allowed."""

    text: str
    file: str = ""


@dataclass(slots=True)
class Sheets:
    """Style sheets in the order in which they apply, and what reading them found."""

    sandbox: Sandbox
    sheets: list[Sheet] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    """The sheets, and the pictures and fonts that they name."""
    problems: list[Finding] = field(default_factory=list)

    def read(self, path: Path) -> None:
        """Add a file, after those that it imports."""
        if path in self.files:
            return
        self.files.append(path)
        try:
            if len(self.sheets) > _MOST_SHEETS or len(self.files) > 20 * _MOST_SHEETS:
                message = f"A look may have {_MOST_SHEETS} style sheets. Join some of them."
                raise refusal("too-many-style-sheets", message, Source(str(path)))
            text = decode(read_bytes(path), str(path))[0]
        except InputError as error:
            self.problems += error.findings
            return
        text = _COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
        self.sheets.append(Sheet(""))  # Counts towards the limit while its imports are read.
        text = _IMPORT.sub(lambda match: self._import(match, path), text)
        self.sheets.remove(Sheet(""))
        self.sheets.append(Sheet(URL.sub(lambda match: self._absolute(match, path), text), str(path)))

    def variables(self) -> dict[str, str]:
        """Give the custom properties of the `:root` rules, without their dashes."""
        found = {
            name: value.replace("!important", "").strip()
            for sheet in self.sheets
            for rule in _ROOT.findall(sheet.text)
            for name, value in _VARIABLE.findall(rule)
        }
        for _ in range(4):
            found = {name: substituted(value, found)[:_LONGEST_VALUE] for name, value in found.items()}
        return found

    def _import(self, match: re.Match[str], sheet: Path) -> str:
        if path := self._find(match, sheet):
            self.read(path)
        return ""

    def _absolute(self, match: re.Match[str], sheet: Path) -> str:
        if named(match).startswith(("data:", "#")) or not (path := self._find(match, sheet)):
            return match[0]
        self.files.append(path)
        return f'url("{path.absolute().as_uri()}")'

    def _find(self, match: re.Match[str], sheet: Path) -> Path | None:
        source = Source(str(sheet), match.string.count("\n", 0, match.start()) + 1)
        try:
            return self.sandbox.find(unquote(re.split(r"[?#]", named(match))[0]), sheet.parent, source)
        except InputError as error:
            self.problems += error.findings
            return None


def named(match: re.Match[str]) -> str:
    """Give the address in a match of URL, whichever quotes it had."""
    return (match[1] or match[2] or match[3] or "").strip()


def substituted(text: str, variables: dict[str, str]) -> str:
    """Put in the value of each `var()` that has one."""
    return _USE.sub(lambda match: variables.get(match[1], match[0]), text)
