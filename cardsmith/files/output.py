"""Write outputs whole or not at all, and never over an input."""

import errno
import os
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cardsmith.model.finding import Finding, InputError, refusal
from cardsmith.model.source import Source


@contextmanager
def replacing(path: Path, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """Yield a scratch path beside `path`, which takes its place once the block has ended well."""
    scratch = path.parent / f".cardsmith-{secrets.token_hex(6)}.part"
    try:
        spare_inputs(path, inputs)
        path.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        scratch.replace(path)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_whole(path: Path, content: bytes | str, inputs: Iterable[Path] = ()) -> None:
    """Write a file so that a reader, or a crash, sees the old one or the new one. Text is UTF-8."""
    with replacing(path, inputs) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


def write_new_files(folder: Path, files: Mapping[str, bytes | str]) -> None:
    """Write all of a new project's files or none, and replace nothing."""
    message = "This file is already there, and is left as it is. Name a new or empty folder."
    taken = [folder / name for name in files if os.path.lexists(folder / name)]
    if taken:
        raise InputError(Finding("error", "already-exists", message, Source(str(path))) for path in taken)
    try:
        for name, content in files.items():
            write_whole(folder / name, content)
    except BaseException:
        for name in files:
            with suppress(OSError):
                (folder / name).unlink()
        raise


def spare_inputs(path: Path, inputs: Iterable[Path]) -> None:
    """Refuse an output that is one of the files being read."""
    if path.exists() and any(given.exists() and path.samefile(given) for given in inputs):
        message = "This file is an input, and is never written over. Choose another output with -o."
        raise refusal("output-is-input", message, Source(str(path)))


def unwritable(path: Path, error: OSError) -> InputError:
    """Explain why an output could not be written."""
    if error.errno == errno.ENOSPC:
        message = "The disk is full. Free some space, or choose another place with -o."
    elif error.errno in (errno.EEXIST, errno.ENOTDIR):
        message = "A file stands where a folder is needed. Choose another place with -o."
    else:
        cause = os.strerror(error.errno) if error.errno else str(error)
        message = (
            f"It cannot be written ({cause}). Close it in other programs, or choose another place with -o."
        )
    return refusal("cannot-write", message, Source(str(path)))
