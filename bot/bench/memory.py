"""The memory of a process and all that it has started, from /proc."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SAMPLE_SECONDS = 1.0


def children(process_id: int) -> list[int]:
    ids = []
    for thread in Path(f"/proc/{process_id}/task").glob("*"):
        with suppress(OSError):
            ids += [int(id) for id in (thread / "children").read_text().split()]
    return ids


def megabytes(process_id: int, file: str, field: str) -> float:
    """A figure from one of a process's files, or 0 once it has ended."""
    try:
        return (
            int(Path(f"/proc/{process_id}/{file}").read_text().split(f"\n{field}:")[1].split()[0])
            * 1024
            / 10**6
        )
    except (OSError, IndexError):
        return 0


def total_pss(process_id: int) -> float:
    """In megabytes. A page that several processes share counts for each in part."""
    return megabytes(process_id, "smaps_rollup", "Pss") + sum(map(total_pss, children(process_id)))


@contextmanager
def peak_pss(process_id: int) -> Iterator[Callable[[], float]]:
    """Samples `total_pss` in a thread, since that takes milliseconds, and gives the highest so far."""
    samples, ended = [total_pss(process_id)], threading.Event()

    def sample() -> None:
        while not ended.wait(SAMPLE_SECONDS):
            samples.append(total_pss(process_id))

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield lambda: max(samples)
    finally:
        ended.set()
