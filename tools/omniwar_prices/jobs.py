"""Run jobs here or on a cluster. Each result is kept as a file, so a stopped run goes on where it was."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from cardsmith.files.output import write_whole

Json = Any


@dataclass(frozen=True)
class Jobs:
    """A job is a function of one JSON value, which holds its seed and its price list, and gives another."""

    folder: Path
    executor: Executor

    def run(self, job: Callable[[Json], Json], inputs: Sequence[Json]) -> list[Json]:
        """Give each input's result, working out only those that the folder lacks."""
        paths = [self._path(job, one) for one in inputs]
        wanted = {path: one for path, one in zip(paths, inputs, strict=True) if not path.exists()}
        running = {self.executor.submit(job, one): path for path, one in wanted.items()}
        try:
            for done in as_completed(running):
                write_whole(running[done], json.dumps(done.result()))
        finally:
            for future in running:
                future.cancel()
        return [json.loads(path.read_text(encoding="utf-8")) for path in paths]

    def _path(self, job: Callable[[Json], Json], one: Json) -> Path:
        digest = hashlib.sha256(json.dumps(one, sort_keys=True).encode()).hexdigest()[:20]
        return self.folder / job.__name__ / f"{digest}.json"


@contextmanager
def executor_for(scheduler: str | None, workers: int) -> Iterator[Executor]:
    """Yield a Dask cluster's Executor, or else one on this machine."""
    if scheduler is None:
        pool = ProcessPoolExecutor(workers, get_context("spawn")) if workers > 1 else ThreadPoolExecutor(1)
        with pool:
            yield pool
        return
    from distributed import Client

    with Client(scheduler) as client:
        yield client.get_executor(pure=False)
