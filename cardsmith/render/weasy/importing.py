"""Import WeasyPrint quickly and quietly, or say how to get the Pango that it lacks."""

import ctypes.util
import io
import platform
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import import_module
from types import ModuleType
from typing import Any

from cardsmith.model.finding import refusal

_PANGO = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "apk add pango",
    "suse": "sudo zypper install libpango-1_0-0",
    "darwin": "brew install weasyprint. If it is still not found, set DYLD_FALLBACK_LIBRARY_PATH to "
    "/opt/homebrew/lib",
    "win32": "MSYS2 (msys2.org), by running pacman -S mingw-w64-ucrt-x86_64-pango in its shell. If that is "
    "not in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin folder",
}
_UNUSED = {"fontTools.subset": (), "fontTools.varLib.instancer": ("instantiateVariableFont",)}
"""What WeasyPrint is slow to import, and needs only to write fonts, which cards do without it."""


def import_weasyprint() -> None:
    """Make `import weasyprint` succeed from now on, or raise InputError."""
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(), _put_off():
        warnings.simplefilter("ignore")  # Of a system with no fonts, which the shipped ones make up for.
        with suppress(OSError), _by_exact_name():
            import_module("weasyprint")
        try:
            import_module("weasyprint")
        except (OSError, AttributeError) as error:
            raise refusal("pango-missing", pango_advice(_systems())) from error


def pango_advice(systems: list[str]) -> str:
    """Say how to install Pango on the first of these systems that is known."""
    how = next((_PANGO[name] for name in systems if name in _PANGO), "your package manager")
    return (
        f"Drawing cards needs the Pango library, which was not found. Get it with {how}. "
        "Commands that draw nothing, such as check, list and cost, work without it."
    )


def _systems() -> list[str]:
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        return [release["ID"], *release.get("ID_LIKE", "").split()]
    return [sys.platform]


@contextmanager
def _by_exact_name() -> Iterator[None]:
    """On Linux, spare cffi running a compiler and a linker to look for each Windows name of each library."""
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


class _Later(ModuleType):
    """A module that is imported when it is first used."""

    def __getattr__(self, name: str) -> Any:
        if name in _UNUSED[self.__name__]:
            return lambda *args, **options: getattr(import_module(self.__name__), name)(*args, **options)
        if name.startswith("__") or sys.modules.get(self.__name__) is self:
            raise AttributeError(name)
        return getattr(import_module(self.__name__), name)


@contextmanager
def _put_off() -> Iterator[None]:
    names = [name for name in _UNUSED if name not in sys.modules]
    sys.modules.update({name: _Later(name) for name in names})
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]
