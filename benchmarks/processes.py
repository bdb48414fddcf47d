"""Time a whole process, and weigh it with all its children."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

Command = Sequence[str | Path]


def seconds(command: Command, folder: Path, environment: Mapping[str, str]) -> float:
    """Give the wall time from start to exit. Status 1 only says that a deck is not legal."""
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    elapsed = time.perf_counter() - start
    _require_success(command, done.returncode, done.stdout + done.stderr)
    return elapsed


def peak_megabytes(command: Command, folder: Path, environment: Mapping[str, str]) -> float:
    """Give the highest sum of resident memory over the process tree, sampled every 20 ms. Linux only."""
    peak = 0
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        while process.poll() is None:
            peak = max(peak, _resident_bytes(process.pid))
            time.sleep(0.02)
        log.seek(0)
        _require_success(command, process.returncode, log.read())
    return peak / 1e6 if peak else float("nan")


def _resident_bytes(pid: int) -> int:
    total = 0
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/status").read_text(encoding="utf-8").splitlines()
        total = 1024 * int(next(line for line in lines if line.startswith("VmRSS")).split()[1])
    return total + sum(map(_resident_bytes, _children(pid)))


def _children(pid: int) -> list[int]:
    children = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(status.read_bytes().rpartition(b")")[2].split()[1]) == pid:
                children.append(int(status.parent.name))
    return children


def _require_success(command: Command, status: int, output: bytes) -> None:
    if status not in (0, 1) or b"Traceback" in output:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{output.decode(errors='replace')[-2000:]}")
